## The teacher's own example

teach-layout = Cómo escribir el ejemplo
teach-layout-table = Una tabla
teach-layout-lists = Dos listas
teach-field-table = Recuentos, con una fila por clúster
teach-table-note = La primera línea da nombre a las clases. Una palabra al principio de una fila da nombre a su clúster. Para dar nombre a los elementos, elige «Dos listas».
teach-field-reference = La clase de cada elemento
teach-field-clusters = El clúster de cada elemento
teach-field-names = El nombre de cada elemento (opcional)
teach-class-named = clase { $name }
teach-example-fault = { $reason } Por ahora, el ejemplo sigue como se ve en la imagen.
teach-example-lesson = Nuestras mascotas
teach-example-textbook = 17 puntos de Manning

## What follows the example

teach-slides = Diapositivas
teach-slides-description = La lección, idea por idea. Puedes ocultar los resultados y dejar que tus estudiantes los adivinen.
teach-present = Presentar
teach-worksheet = Hoja de ejercicios
teach-worksheet-description = Tu ejemplo resuelto paso a paso, y después cinco problemas. El enlace para estudiantes no incluye el solucionario.
teach-open-worksheet = Abrir la hoja
teach-embed = La página de tu curso
teach-embed-description = Solo el laboratorio, para que tus estudiantes experimenten. Pega el código en cualquier página que admita HTML.
teach-copy-embed = Copiar el código
teach-link-note = Un solo enlace contiene el ejemplo. Guárdalo para el próximo curso.
teach-copy-link = Copiar enlace

## Downloads

teach-saved = Tu navegador está guardando { $name }.
teach-not-saved = No se ha podido crear el archivo. Vuelve a intentarlo.
teach-picture = Figura
teach-picture-svg = Descargar SVG
teach-picture-png = Descargar PNG
teach-copy-working = Copiar desarrollo
teach-offline-download = Descargar el archivo
teach-offline-already = Ya estás usando ese archivo. Puedes copiarlo a cualquier otro equipo.

## Choosing a homework

homework-kinds = Tipos de problema
homework-difficulty = Dificultad
homework-easy = Baja
homework-medium = Media
homework-hard = Alta
homework-versions = Versiones
homework-set = N.º de serie
homework-set-note = Las mismas opciones dan siempre los mismos problemas. Elige tu propio número de serie y no se lo digas a tus estudiantes.
homework-needs-kind = Elige al menos un tipo de problema.
homework-needs-difficulty = Elige una dificultad.
homework-needs-versions = El número de versiones debe ser un entero de 1 a { $most }.
homework-needs-set = El número de serie debe ser un entero de 1 a { $most }.
homework-moodle = Moodle XML
homework-canvas = Canvas QTI
homework-latex = LaTeX
homework-key = Solucionario
homework-class-set = Imprimir versiones

## Inside the homework’s files

homework-title = Tarea sobre el índice de Rand ajustado
homework-question-name = { $kind }, versión { $version }
homework-advice-pairs = Un par TP comparte clúster y clase. Un par FP solo comparte clúster, un par FN solo comparte clase y un par TN no comparte ninguna de las dos cosas.
homework-advice-table = Escribe el número de elementos de cada celda, y 0 donde no haya ninguno.
homework-advice-steps = S cuenta los pares de la misma celda; A, los del mismo clúster; B, los de la misma clase; y T, todos los pares. Escribe E, M y el ARI con dos decimales.
homework-advice-ari = Escríbelo con al menos dos decimales.
# Canvas lists these after any wrong answer, because it cannot react to one particular number.
homework-mistake-note = ¿Obtuviste { $number } para { $term }? { $feedback }
# The corner of a contingency table, to the left of the classes’ names.
homework-corner = Clase
homework-item = Elemento
homework-class = Clase
homework-cluster = Clúster
homework-members = Elementos, cada uno con su clase
homework-member = { $name } ({ $class })
homework-latex-solutions = Para imprimir también las soluciones, cambia \solutionsfalse por \solutionstrue.
homework-key-version = Versión
homework-key-problem = Problema
homework-key-part = Parte
homework-key-answer = Respuesta
homework-key-tolerance = Tolerancia
homework-key-numerator = Numerador
homework-key-denominator = Denominador
homework-key-given = Datos

## Worksheets and class sets

sheet-worksheet = Hoja de ejercicios
sheet-class-set = Versiones para el curso: { $pages } { $pages ->
    [one] página
   *[other] páginas
}
sheet-print = Imprimir
sheet-another = Otra versión
sheet-copy-students-link = Copiar enlace para estudiantes
sheet-close = Cerrar
sheet-title = El índice de Rand ajustado
sheet-version = Versión { $version }
sheet-name = Nombre
sheet-key = Solucionario
sheet-reminder-pairs = El dibujo de un elemento indica su clase, y su caja es su clúster. Un par TP comparte clúster y clase. Un par FP solo comparte clúster, un par FN solo comparte clase y un par TN no comparte ninguna de las dos cosas.
sheet-reminder-terms = Un grupo de n elementos tiene n × (n − 1) / 2 pares. Suma los pares de las celdas para obtener S, los de los totales de fila para A y los de los totales de columna para B. T cuenta todos los pares. Así, E = A × B / T, M = (A + B) / 2 y ARI = (S − E) / (M − E).
sheet-worked-example = El índice de Rand ajustado: un ejemplo resuelto
sheet-worked-items = { $count ->
    [one] Aquí hay un elemento.
   *[other] Aquí hay { $count } elementos.
} El dibujo de un elemento indica su clase, y su caja es su clúster.
sheet-worked-table = La tabla de contingencia cuenta los elementos de cada clase que hay en cada clúster.
sheet-worked-pairs = Un grupo de n elementos tiene n × (n − 1) / 2 pares. Las celdas dan S, los totales de fila dan A y los totales de columna dan B. Así, E = A × B / T y M = (A + B) / 2.
