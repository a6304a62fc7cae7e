## Copying

copy-done = Copiado.
copy-by-hand = El navegador no ha permitido copiar el texto, así que cópialo del cuadro.
copy-text = Texto para copiar
share-needs-host = Esta copia es un archivo de tu equipo, así que nadie más podría abrir un enlace a ella. Publica primero el sitio en un servidor web.

## Items, classes and clusters

mark-cat = gato
mark-dog = perro
mark-bird = ave
mark-fish = pez
mark-rabbit = conejo
mark-frog = rana
mark-shape = { $number ->
    [1] círculo
    [2] cuadrado
    [3] triángulo
    [4] rombo
    [5] estrella
    [6] cruz
    [7] hexágono
    [8] cuña
   *[other] clase { $number }
}
item-description = { $name }, { $class }
cluster-named = Clúster { $name }
table-total = Total
table-corner = Clúster

## The terms of the calculation, and the scores

term-n = Elementos
term-s = pares comunes
term-a = pares en el mismo clúster
term-b = pares en la misma clase
term-t = todos los pares
term-e = pares comunes esperados por azar
term-m = pares comunes para un ARI de 1
score-ri = Índice de Rand
score-homogeneity = Homogeneidad
score-completeness = Completitud
score-purity = Pureza
score-fowlkes-mallows = Fowlkes–Mallows
score-pair-f = Medida F de pares
score-jaccard = Jaccard

## Names and typed examples

name-empty = Un nombre no puede estar vacío.
name-too-long = Un nombre puede tener como máximo { $most } caracteres.
name-comma = Un nombre no puede llevar comas, porque los enlaces las usan para separar los nombres.
name-unreadable = Un nombre debe ser texto legible.
name-taken = El nombre «{ $name }» ya está en uso.
labels-unequal = Las dos listas deben tener la misma longitud, pero la referencia tiene { $reference } { $reference ->
    [one] etiqueta
   *[other] etiquetas
} y los clústeres tienen { $clusters }.
typed-empty = Aquí todavía no hay elementos.
typed-not-a-count = La línea { $line } contiene «{ $text }», que no es un recuento. Usa enteros mayores o iguales que 0.
typed-uneven-row = La línea { $line } tiene { $found } { $found ->
    [one] entrada
   *[other] entradas
}, pero debería tener { $expected }. Escribe 0 en las celdas vacías.
typed-totals = La última fila y la última columna parecen totales, así que quítalas. Si de verdad son recuentos, sube esa fila.
typed-name-count = El número de nombres es { $names }, pero el de elementos es { $items }.
typed-empty-entry = Una de las entradas está vacía. Dale un nombre o quítala.
typed-bad-name = «{ $name }» no se puede usar. { $reason }
