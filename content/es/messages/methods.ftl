## The figure of real methods

methods-need-scripts = Con JavaScript activado, esta figura ejecuta siete métodos de agrupamiento y evalúa cada uno.
methods-loading = Cargando los métodos…
methods-worker-failed = Los métodos no se han podido cargar o han dejado de funcionar.
methods-retry = Reintentar
methods-run = Ejecutar métodos
methods-not-converged = El método no ha convergido con estos parámetros, así que no hay puntuación. Prueba con otros.
methods-degenerate = El método no puede ajustarse a estos puntos con estos parámetros, así que no hay puntuación. Prueba con otros.
methods-unknown-data = Este enlace indica un conjunto de datos desconocido. Los conjuntos de datos son { $names }.
methods-unknown-method = Este enlace indica un método desconocido. Los métodos son { $names }.
methods-unknown-linkage = Esta dirección indica un criterio de enlace desconocido. Los criterios son { $names }.
methods-bad-value = El valor de «{ $key }» en este enlace no se puede usar. Debe estar entre { $lowest } y { $highest }, en pasos de { $step }.
methods-data = Datos
methods-method = Método

## The picture and its table

methods-picture = Los elementos, con un contorno alrededor de cada clúster. La tabla da los recuentos.
methods-marks-classes = Los símbolos son las clases de referencia:
methods-marks-first-month = Los símbolos son los clústeres del primer mes. Las posiciones y los contornos son los del segundo.
methods-found = { $count ->
    [0] { $method } no encontró ningún clúster.
    [one] El contorno es el único clúster que encontró { $method }.
   *[other] Los contornos son los { $count } clústeres que encontró { $method }.
}
methods-found-noise = { $count ->
    [one] Un elemento es ruido y se dibuja hueco.
   *[other] { $count } elementos son ruido y se dibujan huecos.
}
methods-counts = Recuentos por clúster y clase
methods-noise = Ruido
methods-more-clusters = { $count ->
    [one] Hay un clúster más que no se muestra.
   *[other] Hay { $count } clústeres más que no se muestran.
}
methods-all-clusters = Ver los { $count } clústeres
methods-fewer-clusters = Ver menos clústeres
methods-noise-scores = El ARI depende de cómo se cuente el ruido
methods-noise-one-cluster = Como un clúster
methods-noise-singletons = Por separado
methods-noise-left-out = Excluido

## The curve and the ranking

methods-curve = { $method } con cada valor del parámetro
methods-score = Índice
methods-curve-description = Un gráfico del ARI y del índice de Rand según «{ $parameter }». El ARI es { $points }.
methods-curve-point = { $ari } con { $value }
methods-ranking = Ranking según el ARI
methods-setting = { $name } { $value }
methods-no-result = Sin resultado
methods-all-scores = Ver más índices
methods-fewer-scores = Ver menos índices

## The methods

methods-kmeans = k-medias
methods-kmeans-summary = k-medias coloca un centro por clúster y asigna cada punto al centro más cercano.
methods-gmm = Mezcla gaussiana
methods-gmm-summary = Una mezcla gaussiana ajusta una nube ovalada a cada clúster. Cada nube tiene su propio tamaño y su propia dirección.
methods-agglomerative = Aglomerativo
methods-agglomerative-summary = El agrupamiento aglomerativo fusiona, una y otra vez, los dos grupos más cercanos. Los cuatro criterios de enlace son cuatro formas de medir la cercanía entre dos grupos.
methods-spectral = Espectral
methods-spectral-summary = El agrupamiento espectral corta una red por donde sus conexiones son más débiles. La conexión entre dos puntos es fuerte si su distancia no pasa mucho del ancho elegido.
methods-dbscan = DBSCAN
methods-dbscan-summary = DBSCAN hace crecer los clústeres a partir de los puntos que tienen suficientes vecinos dentro del radio. Al resto lo considera ruido.
methods-optics = OPTICS
methods-optics-summary = OPTICS recorre los puntos en orden y toma siempre el más fácil de alcanzar. Un paso más largo que el radio cierra un clúster.
methods-louvain = Louvain
methods-louvain-summary = Louvain busca en una red grupos con más conexiones internas de lo normal. Una resolución mayor da grupos más pequeños. Primero se conecta cada punto con sus vecinos más cercanos.

methods-clusters = Clústeres
methods-width = Ancho
methods-neighbours = Vecinos
methods-radius = Radio
methods-min-points = Mínimo de puntos
methods-resolution = Resolución
methods-seed = Semilla
methods-linkage = Enlace
methods-ward = Ward
methods-complete = Completo
methods-average = Promedio
methods-single = Simple

## The data sets

methods-generated = Estos datos son inventados.

methods-moons = Lunas
methods-moons-story = ¿Qué método puede encontrar formas que no son redondas? k-medias corta las dos lunas, mientras que DBSCAN sigue cada una de punta a punta. El agrupamiento espectral también las encuentra, hasta que su ancho es tan grande que cruza el hueco.
methods-class-upper = arriba
methods-class-lower = abajo

methods-rings = Anillos
methods-rings-story = Los dos anillos tienen el mismo centro, así que k-medias no puede separarlos. Aun así, su índice de Rand ronda 0,5. Su ARI está cerca de cero, lo que muestra que no ha encontrado nada.
methods-class-outer = externo
methods-class-inner = interno

methods-blobs = Nubes dispares
methods-blobs-story = Estos grupos difieren en tamaño y en dispersión. k-medias prefiere grupos con la misma dispersión, así que corta el más ancho. El ARI muestra cuánto gana un método más flexible.
methods-class-wide = ancha
methods-class-tight = densa
methods-class-small = pequeña

methods-iris = Iris
methods-iris-story = ¿Bastan unas medidas para recuperar las especies que identificó un botánico? Una especie queda aparte, y las otras dos se superponen. Los métodos ven cuatro medidas de cada flor y la figura muestra dos, así que un contorno puede tener varias partes.
methods-iris-credit = Edgar Anderson midió estas flores, y R. A. Fisher publicó los datos en 1936.
methods-iris-axes = El eje horizontal es el largo del pétalo, y el vertical, su ancho.
methods-class-setosa = setosa
methods-class-versicolor = versicolor
methods-class-virginica = virginica

methods-cells = Células
methods-cells-story = ¿Corresponden los clústeres de actividad génica a los tipos celulares que asignan los expertos? Aquí un tipo es minoritario. Un método puede pasarlo totalmente por alto y aun así puntuar bien, porque unas pocas células forman muy pocos pares. Lee siempre la tabla, además de la puntuación.
methods-cells-axes = El eje horizontal es la actividad de un gen, y el vertical, la de otro.
methods-class-t-cell = célula T
methods-class-b-cell = célula B
methods-class-monocyte = monocito
methods-class-rare = minoría

methods-karate = Club de karate
methods-karate-story = Un club de karate se dividió en dos. ¿Permitían sus amistades predecir quién iría a cada bando? Louvain y el agrupamiento espectral leen las amistades, y los demás métodos solo ven el dibujo. Con su resolución habitual, Louvain encuentra demasiados grupos, así que prueba una más baja.
methods-karate-credit = Wayne Zachary documentó este club en 1977. Aquí todas las amistades cuentan lo mismo.
methods-karate-axes = Cada línea es una amistad.
methods-class-instructor = instructor
methods-class-officers = directiva

methods-customers = Clientes
methods-customers-story = Nadie conoce los grupos reales de clientes de una tienda, así que no hay referencia. En su lugar, aplicamos el método a los mismos clientes en dos meses distintos. El ARI dice entonces si los grupos son estables. No dice si son útiles.
methods-customers-axes = El eje horizontal muestra las visitas al mes, y el vertical, los artículos por visita.

## The figure of random models

models-example = El laboratorio tiene { $items } { $items ->
    [one] elemento
   *[other] elementos
} en { $clusters } { $clusters ->
    [one] clúster
   *[other] clústeres
}.
models-change = Cambiar en el laboratorio
models-draw = Generar otros
models-sizes = Los tamaños de los clústeres son { $sizes }.
models-permutation = Mismos tamaños
models-permutation-suits = Sirve cuando los tamaños se fijan antes de ejecutar el método, y da el ARI habitual.
models-fixed-count = Mismo número de clústeres
models-fixed-count-suits = Sirve para un método como k-medias, al que se le dice cuántos clústeres debe formar.
models-any = Cualquier agrupamiento
models-any-suits = Sirve para un método como DBSCAN, que decide cuántos clústeres forma.
models-random = Qué es aleatorio
models-both = Ambos lados
models-clusters-only = Solo los clústeres
models-mean-ri = RI medio
models-adjusted = Ajustado
