## Giving labels

calculator-needs-scripts = Con JavaScript activado, esta calculadora evalúa tus propias listas, tablas y archivos.
calculator-reference-labels = Etiquetas de referencia
calculator-cluster-labels = Etiquetas de clúster
calculator-reference-example = gato gato gato perro perro ave
calculator-side-reference = Referencia
calculator-side-clusters = Clústeres
calculator-choose-files = Elegir archivos
calculator-drop = O arrastra uno o dos archivos a la página: CSV, TSV, Excel, ODS o NumPy.
calculator-load-sample = Cargar ejemplo
calculator-save-sample = Guardar este ejemplo ficticio
calculator-remove-file = Quitar { $name }
calculator-or-table = O escribe una tabla de contingencia
calculator-table = Tabla de contingencia, una fila por clúster
calculator-long-paste = Texto pegado, { $kilobytes } kB
calculator-remove-paste = Quitar el texto pegado
calculator-needs-reference = Ahora añade las etiquetas de referencia.
calculator-needs-clusters = Ahora añade las etiquetas de clúster.
calculator-reading = Leyendo… { $percent }{ "\u202F" }%
calculator-cancel = Cancelar
calculator-cancelled = Cancelado.
calculator-worker-failed = La lectura se ha detenido o no ha podido empezar. Puede que un archivo muy grande haya agotado la memoria.
calculator-retry = Reintentar

## The preview

calculator-reference-column = Columna de referencia
calculator-cluster-column = Columna de clústeres
calculator-match-rows = Emparejar filas por
calculator-by-position = Posición
calculator-by-keys = { $first } y { $second }
calculator-column-number = columna { $number }
calculator-preview = Tus filas, tal como se leen
calculator-row = Fila
calculator-row-note = Nota
calculator-row-in-doubt = revísala
calculator-role-reference = referencia
calculator-role-clusters = clústeres
calculator-role-other = se compara
calculator-role-key = para emparejar
calculator-role-count = recuento
calculator-reason-header = encabezado
calculator-reason-empty = vacía
calculator-reason-above = antes de la primera fila
calculator-reason-below = tras la última fila
calculator-reason-skipped = no es un elemento
calculator-reason-totals = totales
calculator-reason-no-partner = sin pareja
calculator-reason-zero = sin elementos
calculator-reason-missing = falta etiqueta
calculator-account-scored = { $scored ->
    [one] Se usa { $scored } fila de { $read }.
   *[other] Se usan { $scored } filas de { $read }.
    }
calculator-account-header = Una es el encabezado.
calculator-account-totals = Una contiene los totales.
calculator-account-empty = { $count ->
    [one] Una está vacía.
   *[other] { $count } están vacías.
    }
calculator-account-above = { $count ->
    [one] Una está antes de la primera fila.
   *[other] { $count } están antes de la primera fila.
    }
calculator-account-below = { $count ->
    [one] Una está después de la última fila.
   *[other] { $count } están después de la última fila.
    }
calculator-account-skipped = { $count ->
    [one] Una se excluye porque no es un elemento.
   *[other] { $count } se excluyen porque no son elementos.
    }
calculator-account-no-partner = { $count ->
    [one] Una no tiene pareja.
   *[other] { $count } no tienen pareja.
    }
calculator-account-zero = { $count ->
    [one] Una no cuenta ningún elemento.
   *[other] { $count } no cuentan ningún elemento.
    }
calculator-account-missing = { $count ->
    [one] Se excluye 1 fila porque le falta una etiqueta.
   *[other] Se excluyen { $count } filas porque les falta una etiqueta.
    }

## Changing the plan

calculator-settings = Cambiar cómo se lee
calculator-typed-table = La tabla
calculator-sheet = Hoja
calculator-separator = Separador
calculator-separator-tab = Tabulador
calculator-separator-semicolon = Punto y coma
calculator-separator-pipe = Barra vertical
calculator-separator-comma = Coma
calculator-separator-spaces = Espacios
calculator-separator-none = Ninguno
calculator-header-row = Fila de encabezado
calculator-no-header = no hay
calculator-first-row = Primera fila
calculator-last-row = Última fila
calculator-to-the-end = el final
calculator-add-missing = Tratar también como faltante
calculator-word-is-missing = «{ $word }» indica una etiqueta faltante
calculator-short-header = El encabezado omite la primera columna
calculator-skip-odd-rows = Excluir las filas que no parecen elementos
calculator-keep-empty-rows = Una fila vacía es un elemento sin etiqueta
calculator-transposed = Intercambiar filas y columnas
calculator-scoring = Evaluación
calculator-rows-are = Cada fila contiene
calculator-rows-are-items = Etiquetas de un elemento
calculator-rows-are-clusters = Recuentos de un clúster
calculator-two-sheets = Tomar las etiquetas de dos hojas
calculator-noise = Etiqueta de ruido
calculator-count-column = Columna de recuentos
calculator-no-count = Ninguna
calculator-loose-ids = Emparejar ID como 007 y 7, o a1 y A1
calculator-merge = Fusionar las etiquetas casi iguales de «{ $column }»
calculator-fill-down = Una celda vacía de «{ $column }» repite la etiqueta de arriba
calculator-compare = Comparar también «{ $column }»
calculator-row-names = La primera columna contiene nombres
calculator-total-row = Una fila contiene totales
calculator-total-column = Una columna contiene totales
