## Every figure. $story is “photos” for the lesson's own example, and “items” for a teacher's.
## Labels inside pictures have little room: keep each about as short as the English.

scene-again = Reiniciar
scene-back = Atrás
album-named = { $story ->
    [photos] Álbum { $name }
   *[items] Clúster { $name }
}
albums-contents = { $story ->
    [photos] El álbum { $name } contiene: { $items }.
   *[items] El clúster { $name } contiene: { $items }.
}

## The opening

guess-description = Puntos en diez grupos separados, cada grupo de un color. K-medias pone cada color en su propia caja. El reparto a ciegas deja una mezcla de colores en todas las cajas.
guess-data = { $points } puntos, en { $groups } grupos reales
guess-k-means = Reparto de k-medias
guess-random = Reparto a ciegas
guess-score = índice
guess-first = Repartir a ciegas es poner cada punto en una caja al azar. Sale un disparate, pero un índice muy usado le da un { $score }. ¿Habrá sido casualidad?
guess-later = El reparto número { $count } obtiene un { $score }. Así que no fue casualidad: un disparate obtiene siempre más o menos lo mismo.
guess-again = Otro reparto

## One pair

pair-description = Los elementos, para tocarlos de dos en dos, y un lugar para cada uno de los cuatro tipos de par.
pair-start = { $story ->
    [photos] Toca dos fotos cualesquiera. Hay cuatro tipos de par. ¿Puedes encontrar uno de cada tipo?
   *[items] Toca dos elementos cualesquiera. Hay cuatro tipos de par. ¿Puedes encontrar uno de cada tipo?
}
pair-second = Ahora elige con quién forma un par { $name }.
pair-both = { $story ->
    [photos] { $first } y { $second } están en el mismo álbum y son el mismo animal. Sí y sí: hay acuerdo.
   *[items] { $first } y { $second } están en el mismo clúster y en la misma clase. Sí y sí: hay acuerdo.
}
pair-neither = { $story ->
    [photos] { $first } y { $second } están en álbumes distintos y son animales distintos. No y no: hay acuerdo.
   *[items] { $first } y { $second } están en clústeres distintos y en clases distintas. No y no: hay acuerdo.
}
pair-cluster-only = { $story ->
    [photos] { $first } y { $second } están en el mismo álbum, pero son animales distintos. Hay desacuerdo.
   *[items] { $first } y { $second } están en el mismo clúster, pero en clases distintas. Hay desacuerdo.
}
pair-class-only = { $story ->
    [photos] { $first } y { $second } son el mismo animal, pero están en álbumes distintos. Hay desacuerdo.
   *[items] { $first } y { $second } están en la misma clase, pero en clústeres distintos. Hay desacuerdo.
}
# $verdict is one of the four sentences above.
pair-found = { $verdict } { $left ->
    [0] Has encontrado todos los tipos.
    [one] Te falta un tipo por encontrar.
   *[other] Te faltan { $left } tipos por encontrar.
}
pair-show = Ver uno
pair-same-cluster = { $story ->
    [photos] mismo álbum
   *[items] mismo clúster
}
pair-other-cluster = { $story ->
    [photos] distinto álbum
   *[items] distinto clúster
}
pair-same-class = { $story ->
    [photos] mismo animal
   *[items] misma clase
}
pair-other-class = { $story ->
    [photos] distinto animal
   *[items] distinta clase
}
pair-agree = Hay acuerdo
pair-disagree = Hay desacuerdo

## All pairs

piles-description = Cada par es una ficha, y las fichas se reparten en cuatro montones según su tipo.
piles-heading = { $cluster }, { $class }: { $count }
piles-agree = acuerdos
piles-disagree = desac.
piles-start = { $story ->
    [photos] Para evaluar la app con justicia, debemos preguntar por todos los pares de fotos.
   *[items] Para evaluar el agrupamiento con justicia, debemos preguntar por todos los pares de elementos.
}
piles-make = Formar los pares
piles-made = { $story ->
    [photos] Las { $items } fotos forman { $pairs } pares, y cada par tiene una ficha, debajo de una de sus fotos y al lado de la otra. El marco azul indica el mismo álbum. El relleno naranja indica el mismo animal. Con ambos, la ficha se vuelve verde.
   *[items] El número de pares entre estos { $items } elementos es { $pairs }, y cada par tiene una ficha. El marco azul indica el mismo clúster. El relleno naranja indica la misma clase. Con ambos, la ficha se vuelve verde.
}
piles-sort = Ordenar fichas
piles-sorted = Estos son los cuatro tipos de par, en cuatro montones. ¿En cuántos pares coinciden las dos respuestas?
piles-count = Contarlos
piles-counted = { $story ->
    [photos] Los álbumes están de acuerdo con los animales en { $agreeing } de los { $pairs } pares, es decir, en el { $score }.
   *[items] Los clústeres están de acuerdo con las clases en { $agreeing } de los { $pairs } pares, es decir, en el { $score }.
}

## The bet

bet-description = Los elementos se sortean. Debajo hay un eje del índice de Rand que va del 0 al 100{ "\u202F" }%. Cada sorteo cae en su puntuación.
bet-start = { $story ->
    [photos] ¿Qué índice de Rand obtendrá un sorteo, en promedio? Apuesta: mueve el control hasta el valor que esperas.
   *[items] Un sorteo reparte los elementos al azar entre los mismos clústeres. ¿Qué índice de Rand obtendrá, en promedio? Haz tu apuesta.
}
bet-slider = Tu apuesta
bet-yours = apuesta
bet-own = { $story ->
    [photos] la app: { $score }
   *[items] real: { $score }
}
bet-luck = azar: { $score }
bet-shuffle = Sortear
bet-shuffle-again = Sortear otra vez
bet-once = Este sorteo obtiene un { $score } y deja ahí un punto. Un solo sorteo nos dice poco, así que prueba más.
bet-shuffle-many = Sortear { $count } veces
bet-many = Cada punto es un sorteo. Fíjate en lo juntos que caen y en lo lejos que quedan de 0.
bet-shuffle-all = Probarlos todos
bet-shuffle-more = Probar muchos
bet-all = Estos son los { $ways } sorteos posibles. En promedio, el puro azar obtiene un { $luck }. Tú apostaste por un { $bet }.
bet-sampled = Estos son { $ways } sorteos. En promedio, el puro azar obtiene un { $luck }. Tú apostaste por un { $bet }.

## Beyond luck

beyond-description = Tres barras de acuerdos: la del azar, la del agrupamiento y la de un resultado perfecto. Después se recorta de las tres la parte que consigue el azar.
beyond-luck = Azar: { $count } { $count ->
    [one] acuerdo
   *[other] acuerdos
}
beyond-own = { $story ->
    [photos] La app
   *[items] Nuestros clústeres
}: { $count } { $count ->
    [one] acuerdo
   *[other] acuerdos
}
beyond-perfect = Perfecto: { $count } { $count ->
    [one] acuerdo
   *[other] acuerdos
}
beyond-luck-unknown = Azar: ?
beyond-luck-after = Azar: el punto de partida
beyond-own-after = { $story ->
    [photos] La app: { $count } más que el azar
   *[items] Los clústeres: { $count } más que el azar
}
beyond-perfect-after = Perfecto: { $count } más que el azar
beyond-start = { $story ->
    [photos] Cada bloque es un par. La app está de acuerdo con los animales en { $own } pares. Unos álbumes perfectos lo estarían en los { $all }.
   *[items] Nuestros clústeres están de acuerdo con las clases en { $own } de los pares. Unos clústeres perfectos lo estarían en los { $all }.
}
beyond-add = Añadir azar
beyond-added = El { $share } que obtiene el azar equivale a { $luck } de los { $all } pares. Hasta un sorteo consigue eso, así que estos pares no deberían contar.
beyond-remove = Quitar el azar
beyond-removed = { $story ->
    [photos] El azar solo falla en { $left } pares, así que solo se pueden ganar { $left }. De ellos, la app ganó { $gained }.
   *[items] El azar solo falla en { $left } de los pares, así que no se puede ganar más de { $left }. Nuestros clústeres ganaron { $gained }.
}
beyond-removed-negative = El azar falla en { $left } de los pares. Estos clústeres lo hacen peor que el azar, así que su ganancia es { $gained }.
beyond-stretch = Ampliar el resto
beyond-stretched = { $story ->
    [photos] En esta nueva escala, el azar es 0 y la perfección es 1. La app está en { $fraction }, o aproximadamente { $decimal }.
   *[items] En esta nueva escala, el azar es 0 y la perfección es 1. Nuestros clústeres están en { $fraction }, o aproximadamente { $decimal }.
}

## Counting the pairs in a group

choose-description = Un grupo de gatos que va creciendo, con una línea por cada par.
choose-items = elem.
choose-pairs = pares
choose-start = Cada línea es un par. Un grupo de { $items } elementos solo tiene { $pairs }. ¿Con qué rapidez crece ese número?
choose-grown = El nuevo elemento forma un par con cada uno de los otros { $others }. Ahora { $items } elementos forman { $pairs } pares.
choose-add = Añadir gato
choose-rule = Ver la regla
choose-halved = Corta cada línea por la mitad. Cada uno de los { $items } elementos se queda con { $others } mitades, y en total son { $halves }. Dos mitades forman un par, así que hay { $pairs } pares.

## The table

table-description = Los elementos pasan a una tabla, con una fila por clúster y una columna por clase. Después, unas líneas unen los pares que entran en cada recuento.
table-items = { $count } elem.
table-pairs = { $count } { $count ->
    [one] par
   *[other] pares
}
table-start = Daremos una fila a cada clúster y una columna a cada clase.
table-fill = Llenar la tabla
table-filled = Cada celda cuenta los elementos que están en un clúster y en una clase. Esto se llama tabla de contingencia.
table-count-s = Pares por celda
table-s = Dos elementos de una misma celda tienen en común el clúster y la clase. Decimos que forman un par común: una ficha verde. S, del inglés «shared», es el número de pares comunes, aquí { $count }.
table-count-a = Pares por fila
table-a = Dos elementos de una misma fila comparten clúster: una ficha con marco azul. A es el número de esos pares, aquí { $count }. Para calcularlo bastan los totales de fila.
table-count-b = Pares por columna
table-b = Dos elementos de una misma columna comparten clase: una ficha con relleno, naranja o verde. B es el número de esos pares, aquí { $count }. Para calcularlo bastan los totales de columna.
table-count-t = Todos los pares
table-t = T es el número total de pares: todas las fichas. Con { $items } { $items ->
    [one] elemento
   *[other] elementos
}, es { $count }.

## What luck matches

expected-description = Cada par es una ficha, y las que tienen relleno van primero. Cada sorteo lleva los marcos a otras fichas.
expected-filled = B = { $b } de { $t } con relleno
expected-frames = A = { $a } { $a ->
    [one] marco
   *[other] marcos
}
expected-history = Pares comunes en cada sorteo
expected-mean = Media: { $mean }
expected-start = Aquí están de nuevo las { $t } fichas. Un sorteo junta otros pares, así que los marcos ({ $a }) saltan a fichas al azar. Los rellenos ({ $b }) no se mueven. ¿Cuántos marcos caerán sobre un relleno?
expected-drop = Sortear
expected-dropped = { $count ->
    [0] Esta vez ningún marco cayó sobre un relleno, así que no hay pares comunes.
    [one] Esta vez un marco cayó sobre un relleno, así que hay un par común.
   *[other] Esta vez { $count } marcos cayeron sobre rellenos, así que hay { $count } pares comunes.
}
expected-drop-many = Sortear { $count } veces
expected-many = Tras { $count } sorteos, la media es { $mean }. ¿Podríamos haberlo sabido sin sortear?
expected-why = Ver por qué
expected-named = Sí. Los rellenos cubren { $share } de las fichas, así que esa es la probabilidad que tiene cada marco de formar un par común. En promedio obtenemos { $a } × { $share } = { $e }. Lo llamamos E, el número esperado de pares comunes.

## What a perfect score would take

perfect-description = Una fila de marcos azules sobre una fila de rellenos naranjas. Un marco y un relleno juntos forman un par común, de color verde. Debajo, una línea muestra los desacuerdos: dos menos por cada par común.
perfect-frames = A = { $a } { $a ->
    [one] marco
   *[other] marcos
}
perfect-fills = B = { $b } { $b ->
    [one] relleno
   *[other] rellenos
}
perfect-disagreeing = desacuerdos
perfect-matched = pares comunes, S
perfect-start = Una ficha que solo tiene marco, o solo relleno, es un desacuerdo. Supón que ningún marco está sobre un relleno. Entonces todas estas fichas son desacuerdos, { $total } en total.
perfect-start-crowded = Una ficha que solo tiene marco, o solo relleno, es un desacuerdo. Aquí no hay fichas suficientes para separar todos los marcos de todos los rellenos. Pero si las hubiera, la cuenta empezaría en { $total }.
perfect-match-one = Formar un par común
perfect-matched-one = Un marco se coloca sobre un relleno. Esa ficha se vuelve verde, y la que el marco deja queda en blanco. Ahora las dos son acuerdos, así que cada par común elimina dos desacuerdos. La cuenta baja a { $left }.
perfect-match-ours = { $story ->
    [photos] Ver qué logra la app
   *[items] Ver nuestro resultado
}
perfect-matched-ours = { $story ->
    [photos] La app tiene { $s } pares comunes. Así que el número de desacuerdos es { $left }, tal como contamos antes.
   *[items] Nuestros clústeres tienen { $s } pares comunes, así que el número de desacuerdos es { $left }.
}
perfect-match-all = Imaginar más pares comunes
perfect-no-more-frames = { $story ->
    [photos] Aunque cada marco encontrara un relleno, S se quedaría en { $most }, y el número de desacuerdos sería { $left }. Estos álbumes no tienen pares suficientes para llegar a ser perfectos.
   *[items] Aunque cada marco encontrara un relleno, S se quedaría en { $most }, y el número de desacuerdos sería { $left }. Unos clústeres de estos tamaños nunca serán perfectos.
}
perfect-no-more-fills = Aunque cada relleno encontrara un marco, S se quedaría en { $most }, y el número de desacuerdos sería { $left }. Unos clústeres de estos tamaños nunca serán perfectos.
perfect-none-left = Si cada marco encontrara un relleno, no quedaría ningún desacuerdo.
perfect-follow = Seguir la línea hasta 0
perfect-named = Un resultado perfecto no tiene desacuerdos. Para bajar de { $total } a 0, de dos en dos, S tendría que ser { $total } / 2 = { $m }. A eso lo llamamos M, porque es la media de A y B.

## The formula

build-description = Dos reglas, una de acuerdos y otra de pares comunes. El azar, el agrupamiento y la puntuación perfecta ocupan los mismos lugares en ambas.
build-agreeing = medido en acuerdos
build-matched = medido en pares comunes
build-luck = azar
build-own = { $story ->
    [photos] la app
   *[items] real
}
build-perfect = perfecto
build-start = { $story ->
    [photos] Aquí están de nuevo el azar, la app y un resultado perfecto, medidos en acuerdos.
   *[items] Aquí están de nuevo el azar, nuestros clústeres reales y un resultado perfecto, medidos en acuerdos.
}
build-relabel = Contar pares comunes
build-relabelled = Ya vimos que cada par común convierte dos desacuerdos en acuerdos. Así que la misma línea puede medirse en pares comunes. El azar está en E, nuestro resultado en S y el perfecto en M.
build-measure = Medir desde el azar
build-measured = { $story ->
    [photos] La app supera al azar en { $gained }. Un resultado perfecto lo supera en { $possible }.
   *[items] Nuestros clústeres superan al azar en { $gained }. Un resultado perfecto lo supera en { $possible }.
}
build-divide = Dividir
build-divided = El resultado es { $score }, igual que antes. Esta vez ha salido solo de la tabla, sin ningún sorteo.

## Reading a score

spoil-description = Cuatro clústeres del mismo tamaño. El control lleva cada vez más elementos a clústeres equivocados.
spoil-start = Este es un agrupamiento perfecto de cuatro clases del mismo tamaño. Ahora añade errores. ¿Cuántos hacen falta para que el ARI baje de 0,5?
spoil-answer = Baja de 0,5 entre el { $before } y el { $after }. Cada elemento mal colocado rompe muchos pares, así que el ARI cae deprisa.
spoil-slider = Elementos mal colocados
spoil-misplaced = { $share } mal colocados
degenerate-together = Un solo grupo en cada lado
degenerate-alone = Todos solos en ambos lados
degenerate-prompt = Mueve cualquier elemento y observa qué hace la fórmula.

## Charts

random-description = Las puntuaciones de etiquetas aleatorias para { $items } elementos, según el número de grupos. Los índices que descuentan el azar se quedan cerca de 0, y los demás suben.
random-groups = Número de grupos
random-score = Puntuación a ciegas
growth-description = Los pasos necesarios según el número de elementos. Los pares y las celdas crecen con el cuadrado del número de elementos.
growth-steps = Pasos
growth-pairs = Cada par
growth-cells = Cada celda
growth-items = Cada elem.

## The relatives

related-score = Índice
related-example = Nuestro ejemplo
related-singletons = Uno por clúster
related-ari = El índice de Rand, descontado el azar.
related-ri = La proporción de pares que son acuerdos.
related-nmi = Cuánto dicen los clústeres sobre las clases.
related-ami = La NMI, descontado el azar.
related-homogeneity = ¿Contiene cada clúster una sola clase?
related-completeness = ¿Está cada clase en un solo clúster?
related-purity = La proporción de elementos que son de la clase más frecuente de su clúster.
related-fowlkes-mallows = S / √(A × B)
related-pair-f = S / M
related-jaccard = S / (A + B − S)
rare-mixed = Se mezclan las clases minoritarias
rare-halved = La clase grande se parte en dos
rare-sizes = Tamaños de las clases
