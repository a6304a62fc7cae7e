## How good is it?

results-how-good = ¿Es un buen resultado?
results-interval = Intervalo del 95{ "\u202F" }%
# This stands between the two ends of an interval, as in "0.61 to 0.85".
results-interval-to = a
results-scale-chance = 0: azar
results-scale-perfect = 1: perfecto
results-verdict-perfect = «{ $clusters }» agrupa los elementos exactamente igual que «{ $reference }».
results-verdict-above = «{ $clusters }» recorre el { $share } del camino que va del azar a una correspondencia perfecta con «{ $reference }».
results-verdict-chance = «{ $clusters }» se parece a «{ $reference }» más o menos tanto como se parecería un sorteo de las etiquetas.
results-verdict-below = «{ $clusters }» se parece a «{ $reference }» menos de lo que se parece, en promedio, un sorteo de las etiquetas.
results-sizes = Este agrupamiento reparte { $items } { $items ->
    [one] elemento
   *[other] elementos
} de { $classes } { $classes ->
    [one] clase
   *[other] clases
} en { $clusters } { $clusters ->
    [one] clúster
   *[other] clústeres
}{ $lost ->
    [0] .
   *[other] , y pierde { $lost } de las clases.
}
results-interval-covers = El intervalo tiene en cuenta que la muestra podría haber tenido otros elementos. No tiene en cuenta la semilla aleatoria de tu método.
results-no-interval-items = No hay intervalo, porque no sería fiable con menos de { $least } elementos.
results-no-interval-largest = No hay intervalo, porque no sería fiable con menos de { $least } elementos que no estén ni en la clase principal ni en el clúster principal.
results-no-interval-pairs = No hay intervalo, porque no sería fiable con menos de { $least } pares que compartan clase y clúster.
results-no-interval-misplaced = No hay intervalo, porque no sería fiable con menos de { $least } elementos mal colocados.
results-no-interval-spread = No hay intervalo, porque estos recuentos son demasiado uniformes para mostrar cuánto variaría una muestra.
results-missing = { $count ->
    [one] Se excluye 1 fila porque le falta una etiqueta.
   *[other] Se excluyen { $count } filas porque les falta una etiqueta.
} Si «faltante» contara como una etiqueta más, el ARI sería { $ari }.
results-noise = La etiqueta «{ $label }» indica ruido, así que el ARI depende de cómo se trate el ruido.
results-noise-one-cluster = El ruido como un solo clúster, igual que arriba y en scikit-learn
results-noise-singletons = Cada elemento de ruido por separado
results-noise-left-out = Ruido excluido
results-other-scores = NMI, AMI y otros índices
results-working = Cómo se calcula el ARI
results-formula = El ARI es (S − E) ÷ (M − E), que da { $ari }.
results-formula-degenerate = Aquí (S − E) ÷ (M − E) da 0 ÷ 0. Eso solo ocurre cuando las dos particiones son iguales, así que el ARI es 1.

## Which clustering?

results-which-clustering = ¿Qué agrupamiento es el mejor?
results-best-alone = «{ $best }» tiene el ARI más alto, y todos los demás agrupamientos quedan claramente por detrás.
results-best-with-rivals = { $count ->
    [one] «{ $best }» tiene el ARI más alto, pero «{ $rival }» no queda claramente por detrás.
   *[other] «{ $best }» tiene el ARI más alto, pero otros { $count } no quedan claramente por detrás.
}
results-best-unknown = «{ $best }» tiene el ARI más alto, pero hay muy pocos elementos para saber si su ventaja es clara.
results-best-loses = Aun así, «{ $best }» pierde { $lost } de las clases.
results-ranking = Cada agrupamiento frente a la referencia
results-ranking-name = Agrupamiento
results-ranking-ari = ARI e intervalo del 95{ "\u202F" }%
results-ranking-clusters = Clústeres
results-ranking-lost = Clases perdidas
results-ranking-no-interval = sin intervalo
results-standing-best = El mejor
results-standing-close = Sin desventaja clara
results-standing-behind = Desventaja clara
results-standing-unknown = Muy pocos elementos
results-ranking-note = Elige un nombre para ver ese agrupamiento. Cada uno se compara, elemento a elemento, con el mejor, así que puede quedar claramente por detrás aunque sus intervalos se superpongan.
results-ranking-unequal = A unas columnas les faltan más etiquetas que a otras, y cada una se evalúa con las filas en las que tiene etiqueta.
results-agreement = Cuánto se parecen los agrupamientos entre sí
results-agreement-note = Cada celda es el ARI entre dos columnas. Si no tienes referencia, aquí ves qué agrupamientos se parecen.
results-agreement-cut = La tabla tiene los { $most } mejores agrupamientos, y su CSV los tiene todos.

## Which classes?

results-which-classes = ¿Qué clases encontró?
results-classes-lost = { $lost ->
    [0] «{ $clusters }» no pierde ninguna clase: cada una es la más frecuente en al menos un clúster.
   *[other] «{ $clusters }» pierde { $lost } de las { $classes } clases. Una clase se pierde cuando no es la más frecuente en ningún clúster.
}
results-classes = Cada clase y su mejor clúster
results-class = Clase
results-class-size = Elem.
results-class-best = Mejor clúster
results-class-found = Proporción de la clase
results-class-makes-up = Proporción del clúster
results-class-lost = Perdida en el clúster «{ $cluster }», donde predomina «{ $leader }»
results-classes-cut = La tabla tiene { $shown } de las { $classes } clases, con las perdidas primero. Su CSV, más abajo, las tiene todas.

## What do I take away?

results-take-away = ¿Qué puedo llevarme?
results-shading = Qué indican los colores
results-shading-shares = Proporción por clase
results-shading-counts = Recuentos
results-heat-map = Mapa de calor
results-heat-map-description = Mapa de calor de las clases de «{ $reference }» frente a los clústeres de «{ $clusters }», con las mejores correspondencias en la diagonal.
results-heat-map-banded = { $name } ({ $groups } grupos en { $bands } bandas)
results-heat-map-shares = Proporción de la clase (%)
results-heat-map-band-shares = Proporción de la banda de clases (%)
results-heat-map-counts = Elementos
results-download-svg = Descargar SVG
results-download-png = Descargar PNG
results-png-failed = Este navegador no ha podido crear el PNG. Descarga el SVG en su lugar.
results-open-in-lab = Ver en el laboratorio
results-download-tables = Descargar una tabla
results-download-contingency = Recuentos (CSV)
results-download-classes = Clases (CSV)
results-download-clusterings = Agrupamientos (CSV)
results-download-agreement = Similitud (CSV)
results-methods = Texto para una sección de métodos
results-copy-methods = Copiar el texto
results-methods-scores = Con { $items } { $items ->
    [one] elemento
   *[other] elementos
}, el agrupamiento «{ $clusters }» obtuvo frente a la referencia «{ $reference }» un índice de Rand ajustado (ARI; Hubert y Arabie, 1985) de { $ari } y una información mutua ajustada (media aritmética; Vinh, Epps y Bailey, 2010) de { $ami }.
results-methods-interval = El intervalo de confianza del 95{ "\u202F" }% para el ARI, obtenido por jackknife eliminando un elemento cada vez (Efron y Stein, 1981), fue de { $low } a { $high }.
results-methods-paired = Cada uno de los { $count } agrupamientos se comparó con el mejor mediante el jackknife pareado (Efron y Stein, 1981) de la diferencia de ARI, sin corrección por comparaciones múltiples.
results-methods-missing = { $count ->
    [one] Se excluyó { $count } elemento al que le faltaba una etiqueta.
   *[other] Se excluyeron { $count } elementos a los que les faltaba una etiqueta.
}
results-methods-noise = Los elementos etiquetados como ruido («{ $label }») se trataron como un solo grupo.
results-reference-ari = Hubert, L. y Arabie, P. (1985). Comparing partitions. Journal of Classification 2, 193–218.
results-reference-ami = Vinh, N. X., Epps, J. y Bailey, J. (2010). Information theoretic measures for clusterings comparison: variants, properties, normalization and correction for chance. Journal of Machine Learning Research 11, 2837–2854.
results-reference-jackknife = Efron, B. y Stein, C. (1981). The jackknife estimate of variance. The Annals of Statistics 9, 586–596.
results-python = El mismo cálculo en Python
results-copy-python = Copiar el código Python
results-r = El mismo cálculo en R
results-copy-r = Copiar el código R
results-code-reads-files = Ejecuta este código en la carpeta de tus datos. El código lee las mismas filas y columnas que ha leído esta página.
results-code-holds-counts = Este código contiene los recuentos de tu tabla, con los grupos numerados, así que no necesita ningún archivo.
results-code-too-large = Esta tabla es demasiado grande para escribirla en el código. Guarda tus etiquetas en dos columnas de un archivo CSV y elige ese archivo.
