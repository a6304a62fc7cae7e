## Controls

lab-presets = Ejemplos
preset-fixture = Base
preset-singletons = Uno por clúster
preset-random = Al azar
preset-perfect = Perfecto
lab-undo = Deshacer
lab-redo = Rehacer
lab-reset = Reiniciar
lab-edit = Editar
lab-more = Todos los pares y otros índices
lab-share = Compartir
lab-table = Tabla de contingencia. Las flechas del teclado resaltan sus celdas.
lab-triangle = Cada par es una ficha. Las flechas del teclado resaltan las fichas.
board-new = nuevo
board-move-here = Mover al clúster { $cluster }
board-move-to-new = Mover a un clúster nuevo
ruler-luck = 0, azar
ruler-perfect = 1, perfecto

## The editor

editor-item = { $item } (toca otro elemento para elegirlo)
editor-item-name = Nombre del elemento
editor-class = Clase
editor-cluster = Clúster
editor-new-group = Grupo nuevo
editor-add = Añadir elemento
editor-remove = Quitar
editor-classes = Nombres de las clases
editor-clusters = Nombres de los clústeres
editor-class-name = Nombre de la clase { $number }
editor-cluster-name = Nombre del clúster { $number }
editor-table = Tu propia tabla, con una línea por clúster
editor-table-example =
    manzana pera
    5 1
    2 4
editor-use-table = Usar esta tabla
editor-swap = Invertir lados

## What an edit did

lab-how-to-move = Arrastra un elemento a otro clúster, o tócalo y después toca una flecha. Con el teclado, usa ← y →.
lab-moved = { $item } pasó al clúster { $cluster }.
lab-reclassed = { $item } está ahora en la clase «{ $class }».
lab-added = Se añadió { $item } junto a { $other }.
lab-removed = Se quitó { $item }.
lab-swapped = Se intercambiaron los clústeres y las clases.
lab-renamed = Cambió el nombre, y todos los pares siguen igual.
lab-loaded = Cambió el ejemplo.
lab-undone = Se deshizo el último cambio.
lab-redone = Se rehízo el cambio.
# $action is one of the sentences above.
lab-score-stays = { $action } El ARI sigue en { $score }.
lab-score-rises = { $action } El ARI subió de { $old } a { $new }.
lab-score-falls = { $action } El ARI bajó de { $old } a { $new }.
lab-gone = Eso ya no está en el laboratorio.
lab-alone-in-cluster = { $item } ya tiene su propio clúster.
lab-alone-in-class = { $item } ya tiene su propia clase.
lab-full = El laboratorio admite como máximo { $most } elementos.
lab-last-item = El laboratorio necesita al menos un elemento.

## What is lit. $pairs is a list such as “Ash–Bay, Ivy–Oak”.

kind-both = Mismo clúster y misma clase
kind-cluster-only = Solo mismo clúster
kind-class-only = Solo misma clase
kind-neither = Separados en ambos
lit-item = { $item } está en { $count } { $count ->
    [one] par
   *[other] pares
}, y { $matched ->
    [0] ninguno es un par común
    [one] { $matched } es un par común
   *[other] { $matched } son pares comunes
}. Toca una flecha para que { $item } vaya allí.
lit-pair = { $pair }: { $kind }.
lit-kind = { $kind }: { $count ->
    [0] ningún par.
    [one] { $count } par ({ $pairs }).
   *[other] { $count } pares ({ $pairs }).
}
lit-cell = { $count ->
    [0] Esta celda no contiene ningún par, así que no aporta nada a S.
    [one] Esta celda aporta { $count } par a S: { $pairs }.
   *[other] Esta celda aporta { $count } pares a S: { $pairs }.
}
lit-cluster = { $count ->
    [0] El clúster { $cluster } no contiene ningún par, así que no aporta nada a A.
    [one] El clúster { $cluster } aporta { $count } par a A: { $pairs }.
   *[other] El clúster { $cluster } aporta { $count } pares a A: { $pairs }.
}
lit-class = { $count ->
    [0] La clase «{ $class }» no contiene ningún par, así que no aporta nada a B.
    [one] La clase «{ $class }» aporta { $count } par a B: { $pairs }.
   *[other] La clase «{ $class }» aporta { $count } pares a B: { $pairs }.
}
lit-term = { $count ->
    [0] { $term } no tiene ningún par que contar.
    [one] { $term } cuenta { $count } par: { $pairs }.
   *[other] { $term } cuenta { $count } pares: { $pairs }.
}
lit-e = En un sorteo, cada par que comparte clúster ({ $a } en total) tiene una probabilidad de { $b } entre { $t } de compartir también clase.
lit-m = M está a medio camino entre A, que vale { $a }, y B, que vale { $b }.

## Why the score is what it is

why-degenerate = E es igual a M, así que la fórmula da 0/0. Eso solo pasa con particiones idénticas, y por eso el ARI es 1.
why-perfect = Los clústeres son las clases, se llamen como se llamen, así que S alcanza M.
why-no-pairs = Cada elemento está solo en su clúster o en su clase, así que no puede haber pares comunes. El azar lo hace igual de bien.
why-luck = S vale { $s }, justo lo que da un sorteo en promedio. Estos clústeres no son mejores que el azar.
why-negative = S vale { $s }, pero un sorteo da { $e } en promedio. Estos clústeres son peores que el azar.
why-between = S vale { $s }. Es el { $share } del camino desde E, que vale { $e }, hasta M, que vale { $m }.
