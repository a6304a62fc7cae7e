## The kinds of problem, and what each one asks.

problem-kind-pairs = Tipos de par
problem-kind-table = Llena la tabla
problem-kind-steps = Paso a paso
problem-kind-ari = De tabla a ARI
problem-kind-move = Predice un cambio

problem-prompt-pairs = ¿Qué es cada par: un TP, un FP, un FN o un TN?
problem-prompt-table = Llena la tabla de contingencia de estas etiquetas.
problem-prompt-steps = Calcula, en orden, cada término de esta tabla.
problem-prompt-term = Calcula { $term } para esta tabla.
problem-prompt-ari = ¿Cuál es el ARI de esta tabla?
problem-prompt-move = { $item } pasa al clúster { $cluster }. ¿Qué ocurre con el ARI?

problem-label-pair = { $first } y { $second }
problem-label-cell = Clúster { $cluster }, clase { $class }
problem-label-move = El ARI
problem-option-rises = Sube
problem-option-falls = Baja

problem-labels-caption = La clase y el clúster de cada elemento
problem-labels-item = Elemento
problem-labels-class = Clase
problem-labels-cluster = Clúster
problem-grid-caption = La tabla de contingencia que debes llenar, con una fila por clúster y una columna por clase

## What a student may keep at hand.

problem-reminder-pictures = El dibujo de un elemento indica su clase, y su caja es su clúster.
problem-reminder-tp = Un par TP (verdadero positivo) tiene el mismo clúster y la misma clase.
problem-reminder-fp = Un par FP (falso positivo) tiene el mismo clúster, pero clases distintas.
problem-reminder-fn = Un par FN (falso negativo) tiene la misma clase, pero clústeres distintos.
problem-reminder-tn = Un par TN (verdadero negativo) tiene clústeres distintos y clases distintas.
problem-reminder-table = Toma los elementos de uno en uno. El clúster da la fila, y la clase da la columna.
problem-reminder-move = Un elemento forma un par común con cada elemento de su misma clase que hay en su clúster. Cuéntalos en el clúster del que sale y en el clúster al que llega.
problem-reminder-pairs = Convierte cada recuento de elementos en un recuento de pares. Por ejemplo, 4 elementos forman 4 × 3 / 2 = 6 pares.

# Each of these follows a term’s letter and an equals sign.
problem-recipe-s = los pares dentro de las celdas
problem-recipe-a = los pares que dan los totales de fila
problem-recipe-b = los pares que dan los totales de columna
problem-recipe-t = los pares entre todos los elementos

## Feedback on one answer.

problem-right = Correcto.
problem-unreadable = Escribe un número entero, una fracción como 2/3 o un decimal como 0,67.
problem-unreadable-count = Escribe un número entero en cada celda.
problem-method-right = El procedimiento es correcto.
problem-follows-through = Aquí tu procedimiento es correcto, pero usa un número anterior que está mal.
problem-too-coarse = Estás cerca. Escribe al menos dos decimales, o escribe la fracción.
problem-misrounded = Estás muy cerca. Revisa cómo has redondeado la última cifra.
problem-rounded-too-soon = Estás cerca, pero has redondeado demasiado E. Conserva al menos dos decimales de E.
problem-wrong-pair = No exactamente. { $definition }
problem-wrong-move = No exactamente. Compara los pares comunes que pierde { $item } con los que gana.
problem-wrong-cell = Todavía no. En cada celda, cuenta los elementos que tienen a la vez ese clúster y esa clase.
problem-wrong-s = Todavía no. Cuenta los pares dentro de cada celda y súmalos.
problem-wrong-a = Todavía no. Calcula cuántos pares da cada total de fila y súmalos.
problem-wrong-b = Todavía no. Calcula cuántos pares da cada total de columna y súmalos.
problem-wrong-t = Todavía no. Multiplica el número de elementos por ese número menos uno, y divide entre 2.
problem-wrong-e = Todavía no. Multiplica A por B y divide entre T.
problem-wrong-m = Todavía no. Suma A y B y divide entre 2.
problem-wrong-ari = Todavía no. Revisa S, E y M, y después divide S − E entre M − E.

## The known mistakes: a short name, and what to do about it.

mistake-ri = Dar el índice de Rand en vez del ARI
mistake-ri-advice = Ese es el índice de Rand, sin descontar el azar. Usa (S − E) / (M − E).
mistake-ordered = Contar cada par dos veces
mistake-ordered-advice = Eso es el doble del número correcto. Cada par cuenta una sola vez, así que recuerda dividir entre 2.
mistake-ordered-earlier = Este número sale si cuentas cada par dos veces en { $terms }. Recuerda dividir entre 2.
mistake-items = Contar elementos en vez de pares
mistake-items-advice = Así cuentas elementos, no pares. Convierte primero cada recuento en pares: 4 elementos forman 6 pares, 2 elementos forman 1 y 1 elemento no forma ninguno.
mistake-items-earlier = Este número sale si cuentas elementos, y no pares, en { $terms }. Convierte cada recuento en pares antes de sumar: 4 elementos forman 6 pares, 2 elementos forman 1 y 1 elemento no forma ninguno.
mistake-diagonal = Contar solo la diagonal
mistake-diagonal-advice = Este número sale si S cuenta solo las celdas de la diagonal. Todas las celdas aportan sus pares a S, estén donde estén.
mistake-swapped = Intercambiar A y B
mistake-swapped-advice = Has intercambiado A y B. A sale de los totales de fila, que son los clústeres, y B de los totales de columna, que son las clases.
mistake-denominator = No restar E de M
mistake-denominator-advice = Así divides entre M. Resta E también en el denominador, y divide entre M − E.
mistake-units = Restar E del índice de Rand
mistake-units-advice = Eso es (RI − E) / (1 − E), que a una proporción le resta un recuento de pares. Usa (S − E) / (M − E).
mistake-sign = Omitir el signo menos
mistake-sign-advice = Falta el signo menos. Aquí S es menor que E, así que el ARI es negativo.

problem-list-separator = {", "}
problem-list-end = { $others } y { $last }

## Worked solutions.

problem-solution-tp = { $first } y { $second } tienen el mismo clúster y la misma clase, así que son un TP.
problem-solution-fp = { $first } y { $second } tienen el mismo clúster, pero clases distintas, así que son un FP.
problem-solution-fn = { $first } y { $second } tienen la misma clase, pero clústeres distintos, así que son un FN.
problem-solution-tn = { $first } y { $second } tienen clústeres distintos y clases distintas, así que son un TN.
problem-solution-empty-cell = Clúster { $cluster }, clase { $class }: 0
problem-solution-cell = Clúster { $cluster }, clase { $class }: { $count } ({ $items })
problem-solution-move-pairs =
    { $item } pierde { $lost ->
        [one] 1 par común
       *[other] { $lost } pares comunes
    } y gana { $gained }, así que S pasa de { $before } a { $after }.
problem-solution-move-terms = E pasa de { $e_before } a { $e_after }, y M pasa de { $m_before } a { $m_after }.
problem-solution-rises = El ARI sube de { $before } a { $after }.
problem-solution-falls = El ARI baja de { $before } a { $after }.
problem-solution-degenerate = M es igual a E, lo que solo ocurre cuando las dos particiones son idénticas, así que el ARI es 1.

## The form around a problem or a question.

problem-check = Comprobar
problem-show-solution = Ver la solución
problem-solution = Desarrollo
problem-solution-hidden = El desarrollo está oculto hasta que se muestren los resultados.
problem-at-hand = Ten esto a mano
problem-empty-cells = Puedes dejar una celda vacía si su recuento es 0.
problem-answer-first = Primero da una respuesta.
problem-see-remarks = Todavía no. Lee los comentarios de arriba y vuelve a intentarlo.
problem-keep-going = Hasta aquí, bien. Sigue.
problem-items-left =
    { $count ->
        [one] Hasta aquí, bien. Aún falta un elemento en tu tabla.
       *[other] Hasta aquí, bien. Aún faltan { $count } elementos en tu tabla.
    }
problem-not-counted = No cuenta para tu progreso, porque antes abriste la respuesta.

question-wrong = No exactamente.
question-choose-first = Primero elige una respuesta.
question-show-me = Ver en el laboratorio
question-answer = Ver la respuesta
question-solved = Resuelto
question-back = Volver a la pregunta
