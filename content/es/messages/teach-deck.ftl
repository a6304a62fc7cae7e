## The slides' headings. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## A heading must not give a result away. One whose id ends in “end” shows only after the result has.

slide-guess = ¿Es bueno este agrupamiento?
slide-example = { $story ->
    [photos] { $items } { $items ->
        [one] foto
       *[other] fotos
    } en { $clusters } { $clusters ->
        [one] álbum
       *[other] álbumes
    }
   *[items] { $items } { $items ->
        [one] elemento
       *[other] elementos
    } en { $clusters } { $clusters ->
        [one] clúster
       *[other] clústeres
    }
}
slide-one-pair = { $story ->
    [photos] Evalúa las fotos de dos en dos
   *[items] Evalúa los elementos de dos en dos
}
slide-pairs = { $story ->
    [photos] ¿Cuántos acuerdos hay entre álbumes y animales?
   *[items] ¿Cuántos acuerdos hay entre clústeres y clases?
}
slide-pairs-end = El índice de Rand es del { $score }
slide-shuffle = ¿Qué obtendría el azar?
slide-shuffle-end = El puro azar obtiene un { $score }
slide-beyond-luck = ¿Cuánto hemos superado al azar?
slide-beyond-luck-end = El índice de Rand ajustado es { $score }
slide-random-labels = ¿Qué obtiene un reparto a ciegas?
slide-choose-two = ¿Cuántos pares hay en un grupo?
slide-table = Cuatro recuentos en una tabla de { $items } { $items ->
    [one] elemento
   *[other] elementos
}
slide-expected = ¿Cuántos pares comunes da el azar?
slide-expected-end = El azar da E = A × B / T = { $value }
slide-perfect = ¿Cuántos exige un resultado perfecto?
slide-perfect-end = Un resultado perfecto exige M = (A + B) / 2 = { $value }
slide-formula = La fórmula
slide-formula-end = La fórmula también da { $score }
slide-your-turn = Te toca
slide-lab = El laboratorio
slide-good-score = ¿Qué es una buena puntuación?
slide-degenerate = Cuando la fórmula da 0/0
slide-growth = ¿Cuánto tarda?
slide-rare-classes = ¿Qué error cuesta más?
slide-practice = Resuelve un problema
slide-puzzles = Retos
slide-related-scores = ¿Por qué no otro índice?
slide-methods = ¿Qué método encuentra las clases?
slide-models = ¿Qué cuenta como azar?

## The controls

deck-previous = Anterior
deck-next = Siguiente
deck-position = Diap. { $number } de { $count }
deck-reveal = Revelar
deck-hide-results = Ocultar resultados
deck-show-results = Ver resultados
deck-full-screen = Pantalla completa
deck-keys = Teclas
deck-exit = Salir
deck-close = Cerrar
deck-slides = Diapositivas
deck-side-topics = Incluir temas adicionales
deck-unknown-slide = Este enlace indica una diapositiva que no existe, así que se muestra la primera.

## The list of keys

deck-key-forward = Av Pág, → o Espacio
deck-does-forward = Revelar, dar el siguiente paso o ir a la siguiente diapositiva
deck-key-backward = Re Pág o ←
deck-does-backward = Retroceder un paso o una diapositiva
deck-key-ends = Inicio, Fin
deck-does-ends = Ir a la primera o a la última diapositiva
deck-does-hide = Ocultar o mostrar los resultados
deck-does-reveal = Revelar el siguiente resultado
deck-does-keys = Abrir o cerrar esta lista
deck-key-escape = Esc
deck-does-escape = Cerrar esta lista o salir de las diapositivas
deck-keys-note = En un campo de texto, o en un control al que llegues con Tab, las teclas conservan su función habitual. Re Pág y Av Pág funcionan siempre.
