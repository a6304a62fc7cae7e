## Doubts. Each says what was seen, and which reading the preview shows.

calculator-score-as-shown = Evaluar así
doubt-sheet = Varias hojas contienen etiquetas, y se lee «{ $sheet }». Puedes elegir otra, o usar dos, en «Cambiar cómo se lee».
doubt-two-sheets = Varias hojas contienen etiquetas, y «{ $sheet }» se compara con otra. Puedes elegir las hojas en «Cambiar cómo se lee».
doubt-formulas = Las fórmulas no tienen resultados guardados, como ocurre cuando las escribe un programa. Si las etiquetas salen de esas fórmulas, abre el libro en un programa de hojas de cálculo y vuelve a guardarlo.
doubt-transposed = Las etiquetas parecen ir a lo largo de las filas, así que se intercambian filas y columnas.
doubt-header = La fila { $row } se lee como encabezado, pero podría contener datos.
doubt-no-header = No parece haber encabezado, así que la fila { $row } se lee como datos.
doubt-short-header = El encabezado tiene una celda menos que las filas. Sus nombres se asignan a partir de la segunda columna.
doubt-rows-above = La fila { $row } es tan ancha como la tabla. Se excluye porque está antes del encabezado.
doubt-first-rows-out = { $count ->
    [one] La primera fila no se parece a las demás y se excluye.
   *[other] Las { $count } primeras filas no se parecen a las demás y se excluyen.
    }
doubt-first-rows-in = { $count ->
    [one] La primera fila no se parece a las demás. Se evalúa como un elemento.
   *[other] Las { $count } primeras filas no se parecen a las demás. Se evalúan como elementos.
    }
doubt-last-rows-out = A partir de la fila { $row }, el archivo parece un resumen o una nota. Esa parte se excluye.
doubt-last-rows-in = A partir de la fila { $row }, el archivo podría ser un resumen o una nota. Esas filas se evalúan como elementos.
doubt-odd-rows-out = { $count ->
    [one] La fila { $row } no encaja en la tabla y se excluye.
   *[other] { $count } filas no encajan en la tabla y se excluyen. La primera es la fila { $row }.
    }
doubt-odd-rows-in = { $count ->
    [one] La fila { $row } no encaja en la tabla. Se lee como un elemento.
   *[other] { $count } filas no encajan en la tabla. Se leen como elementos, y la primera es la fila { $row }.
    }
doubt-rows-in-quotes = Las comillas que se abren en la línea { $line } encierran líneas que parecen filas, pero que se leen como una sola celda. Si son filas, vuelve a guardar el archivo con el texto entre comillas, o sin esa columna.
doubt-empty-rows = Las filas vacías se leen como elementos sin etiqueta. Si solo son de separación, las demás filas se emparejan de otra forma.
doubt-table = Los números se leen como recuentos de una tabla de contingencia, pero podrían ser etiquetas.
doubt-items = Los números se leen como etiquetas, pero podrían ser recuentos de una tabla de contingencia.
doubt-row-names = La primera columna se lee como los nombres de los clústeres, pero podría contener recuentos.
doubt-no-row-names = La primera columna se lee como recuentos, pero podría contener los nombres de los clústeres.
doubt-totals = Una fila y una columna parecen contener totales. Solo se evalúan los recuentos incluidos en esos totales.
doubt-total-row = Una fila parece contener totales. Solo se evalúan las filas incluidas en esos totales.
doubt-total-column = Una columna parece contener totales. Solo se evalúan las columnas incluidas en esos totales.
doubt-count = No hay dos filas con las mismas etiquetas, así que «{ $column }» se lee como el número de elementos de cada fila.
doubt-no-count = «{ $column }» podría ser el número de elementos de cada fila. Cada fila se lee como un solo elemento.
doubt-word-missing = «{ $word }» se lee como una etiqueta faltante, así que sus filas se excluyen. Podría ser una etiqueta real.
doubt-word-label = «{ $word }» se lee como una etiqueta real. Podría significar que falta la etiqueta.
doubt-look-alikes = { $sets ->
    [one] En «{ $column }», «{ $first }» y «{ $second }» solo se diferencian en cómo se escriben. ¿Son la misma etiqueta? Se muestran como etiquetas distintas.
   *[other] En «{ $column }» hay { $sets } conjuntos de etiquetas que solo se diferencian en cómo se escriben, como «{ $first }» y «{ $second }». ¿Es cada conjunto una misma etiqueta? Se muestran como etiquetas distintas.
    }
doubt-fill-down = En «{ $column }», cada etiqueta aparece una sola vez. Las celdas vacías que tiene debajo se leen como si la repitieran.
doubt-measurements = Los valores de «{ $column }» parecen mediciones. El ARI toma cada valor distinto como un grupo aparte.
doubt-all-distinct = Ninguna etiqueta de «{ $column }» se repite. Puede que sean ID, o que haya varias etiquetas en cada línea.
doubt-damaged = En «{ $column }», la etiqueta «{ $label }» contiene un salto de línea o ha perdido un carácter. Comprueba si hay comillas sueltas o vuelve a guardar el archivo como UTF-8.
doubt-summary = No hay dos filas con las mismas dos etiquetas, así que cada fila puede representar varios elementos. Si una columna los cuenta, elígela como columna de recuentos.
doubt-long-format = Cada valor de «{ $items }» tiene una fila por cada uno de varios valores de «{ $raters }». Si son evaluadores o ejecuciones, pon cada uno en su propia columna, con una fila por elemento.
doubt-indicator = «{ $column }» parece marcar un solo grupo, y las columnas vecinas marcan los demás. Pon las etiquetas de todos los grupos en una sola columna.
doubt-copy = Las dos columnas agrupan los elementos exactamente igual, así que una puede ser copia de la otra.
doubt-one-item = Solo hay un elemento. Si es el nombre de una variable, pega sus valores en su lugar.
doubt-other-matching = Las filas también se pueden emparejar por «{ $other }», lo que da otras parejas.
doubt-loose-ids = Algunos ID se escriben de forma distinta en las dos fuentes, como 007 y 7, o a1 y A1. Se emparejan como un mismo ID.
doubt-partial-match = Los ID solo coinciden en parte. Parejas encontradas: { $matched }. Filas excluidas por no tener pareja: { $unmatched }.
doubt-renumbered = Los ID de «{ $column }» son consecutivos, aunque la otra fuente tiene más filas. Si se volvieron a numerar después de filtrar, las parejas son incorrectas.
doubt-unshared-ids = Las dos fuentes tienen ID, pero coinciden pocos o ninguno. Las filas se emparejan por posición.
doubt-other-order = Las filas se emparejan por posición, pero «{ $column }» difiere dentro de las parejas. Puede que las fuentes no sigan el mismo orden.
doubt-reordered = Las filas se emparejan por posición, pero «{ $column }» las numera en otro orden. Comprueba que las dos fuentes siguen el mismo orden o añade a ambas una columna de ID.
doubt-side-by-side = «{ $first }» y «{ $second }» contienen ID en distinto orden. Si son dos tablas, una junto a otra, guárdalas en dos archivos.

## Buttons that take the other reading

answer-one-sheet = Usar una hoja
answer-rows-are-items = Un elemento por fila
answer-no-header = Son datos
answer-header = Es el encabezado
answer-full-header = Desde la primera columna
answer-score-rows = Son elementos
answer-leave-out = Excluir
answer-skip-empty = Son de separación
answer-counts = Son recuentos
answer-names = Son nombres
answer-no-totals = No hay totales
answer-label = Es una etiqueta
answer-missing = Falta la etiqueta
answer-one-label = Son la misma
answer-different-labels = Son distintas
answer-exact-ids = Solo ID idénticos
answer-other-matching = Emparejar así

## Refusals. Some are followed by a line of code.

fault-too-many-files = Hay { $count } archivos. Deja solo uno o dos.
fault-unreadable = Este archivo no se puede leer. Puede que esté dañado, o que se haya modificado o movido desde que lo elegiste. Quítalo y vuelve a elegirlo.
fault-binary = Este archivo es binario, no de texto. Guárdalo como CSV en UTF-8 o como libro de Excel.
fault-archive = Este es un archivo comprimido. Descomprímelo y elige el archivo que contiene las etiquetas.
fault-foreign = Este archivo tiene el formato { $format }, que aquí no se puede leer. Este código guarda sus etiquetas como CSV:
fault-broken-workbook = Este libro está dañado o tiene contraseña. Guarda su hoja como CSV.
fault-array = Este array está dañado, o no es una lista ni una tabla de números o de texto. Este código lo guarda como CSV:
fault-unclosed-quote = Las comillas que se abren en la línea { $line } nunca se cierran.
fault-no-labels = Aquí no hay etiquetas.
fault-shortened = La salida está abreviada en la línea { $line }, así que faltan algunas etiquetas. Este código las imprime todas:
fault-code = Esto parece código, o una lista rodeada de otro texto. Pega solo las etiquetas. Este código las imprime:
fault-brackets = Hay un paréntesis o un corchete sin pareja, así que puede faltar parte de la lista. Vuelve a copiar la lista entera.
fault-nested = Esto es una lista de listas (por ejemplo, los miembros de cada grupo), y no una etiqueta por elemento. Si es un array de etiquetas, este código lo imprime como una sola lista:
fault-dictionary = Esto es un diccionario, no una lista. Este código lo guarda en un archivo, que después se puede emparejar por sus claves:
fault-several-columns = La línea { $line } parece contener varias columnas. Guarda la tabla en un archivo o pega una etiqueta por línea. Este código imprime una por línea:
fault-mixed-separators = Unos números están separados por espacios y otros por comas. Usa siempre el mismo separador.
fault-broken-printout = La línea { $line } de esta salida no es continuación de las anteriores. Este código imprime una lista simple:
fault-wrapped-table = Esta tabla se imprimió en varios bloques. Este código la imprime entera:
fault-ragged-table = La fila { $row } no tiene el mismo número de recuentos que las demás.
fault-not-a-count = En la fila { $row }, «{ $cell }» no es un recuento. Un recuento es un entero mayor o igual que cero.
fault-no-items = No hay elementos que evaluar.
fault-one-column = Solo se ha encontrado una columna de etiquetas. Añade un segundo archivo o elige dos columnas abajo.
fault-unequal-lengths = { $reference ->
    [one] Hay { $reference } etiqueta de referencia
   *[other] Hay { $reference } etiquetas de referencia
    }, pero { $clusters ->
    [one] { $clusters } etiqueta de clúster
   *[other] { $clusters } etiquetas de clúster
    }. Cada elemento necesita una de cada tipo.
fault-duplicate-id = En la fila { $row }, el ID «{ $id }» está repetido. Quita una de sus filas o empareja las filas de otra forma.
fault-no-shared-ids = Las dos fuentes no comparten ningún ID. Compara cómo están escritos los ID o empareja las filas de otra forma.
fault-no-complete-row = Ninguna fila tiene las dos etiquetas, así que no hay nada que evaluar.
limit-file = Es demasiado grande. Un archivo puede ocupar como máximo { $megabytes } MB.
limit-unpacked = Es demasiado grande. Un libro o un array puede ocupar como máximo { $megabytes } MB al descomprimirse. Guárdalo como CSV.
limit-paste = Es demasiado grande. Una lista o una tabla pegada puede ocupar como máximo { $megabytes } MB. Guárdala en un archivo CSV.
limit-row = Es demasiado grande. Una fila puede ocupar como máximo { $megabytes } MB.
limit-label-text = Es demasiado grande. Las etiquetas o los ID distintos de una columna pueden ocupar como máximo { $megabytes } MB.
limit-rows = Es demasiado grande. Un archivo puede tener como máximo { $most } filas.
limit-columns = Es demasiado grande. Un archivo puede tener como máximo { $most } columnas.
limit-cells = Es demasiado grande. Una hoja o un array puede tener como máximo { $most } celdas. Guarda los datos como CSV.
limit-labels = Es demasiado grande. Una columna puede tener como máximo { $most } etiquetas distintas.
limit-table-rows = Es demasiado grande. Una tabla de contingencia en un archivo puede tener como máximo { $most } filas.
limit-items = Es demasiado grande. Los recuentos pueden sumar como máximo { $most }.
