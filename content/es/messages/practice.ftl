## Problems

practice-kinds = Tipo de problema
practice-new-problem = Otro problema
practice-share = Compartir problema
practice-unknown-kind = Este enlace indica un tipo de problema que no existe, así que se muestra otro. Los tipos son: { $kinds }.
practice-unknown-step = Este enlace indica un paso que no existe, así que se muestra el problema entero. Los pasos son: { $steps }.
practice-next-problem = Siguiente
practice-in-steps = Revisar esta tabla paso a paso
practice-weak-step = { $count ->
    [one] Has cometido un error al calcular { $term }.
   *[other] Has cometido { $count } errores al calcular { $term }.
}
practice-drill-step = Practicar { $term }
practice-weak-kind = { $count ->
    [one] Has cometido un error en «{ $kind }».
   *[other] Has cometido { $count } errores en «{ $kind }».
}
practice-drill-kind = Intentar otro

## Puzzles: a short title, the goal, and what the solution teaches.

puzzle-pure = Puro pero inútil
puzzle-pure-goal = Consigue una pureza de 1 con un ARI de 0 o menos.
puzzle-pure-moral = Dividir un clúster nunca reduce la pureza, pero rompe pares comunes.
puzzle-names = Otros nombres
puzzle-names-goal = Vuelve a un ARI de 1 sin usar ninguno de estos tres clústeres.
puzzle-names-moral = El ARI solo pregunta qué elementos están juntos. Los nombres de los clústeres no importan.
puzzle-high-ri = Un índice de Rand engañoso
puzzle-high-ri-goal = Haz que el ARI sea negativo con un índice de Rand mayor que 0,7.
puzzle-high-ri-moral = Los muchos pares que ambos lados separan mantienen alto el índice de Rand, aunque no haya ningún par común.
puzzle-lowest = El mínimo
puzzle-lowest-goal = Encuentra el ARI más bajo posible con estos animales.
puzzle-lowest-moral = Los clústeres contienen todos los pares que pueden sin contener ningún par común.
puzzle-floor = Solo cuatro
puzzle-floor-goal = Encuentra el ARI más bajo posible con estos cuatro elementos.
puzzle-floor-moral = No hay dos particiones, del tamaño que sean, que obtengan menos.
puzzle-runner-up = Casi perfecto
puzzle-runner-up-goal = Encuentra el ARI más alto que sea menor que 1.
puzzle-runner-up-moral = Dividir la clase más pequeña es lo que hace perder menos pares comunes.

puzzle-choose = Reto
puzzle-restart = Reiniciar
puzzle-show-solution = Ver una solución
puzzle-solved = Resuelto, con un ARI de { $ari }.
puzzle-shown = Aquí tienes una solución, con un ARI de { $ari }.
puzzle-not-counted = Este reto no cuenta para tu progreso, porque antes miraste una solución.

## Progress

progress-none = Tus resultados aparecerán aquí cuando hayas respondido algo.
progress-concepts = Preguntas conceptuales
progress-step = Paso { $term }
progress-puzzles = Retos
progress-right = { $right } de { $tries } bien
progress-solved = { $solved } de { $all } { $solved ->
    [one] resuelto
   *[other] resueltos
}
progress-mistakes = Errores que debes vigilar
progress-mistake = { $name } ({ $count ->
    [one] una vez
   *[other] { $count } veces
})
progress-unsaved = Este navegador no está guardando tu progreso, así que solo durará esta visita.
progress-copy = Copiar resumen
progress-title = Progreso en ARI Lab
progress-line = { $name }: { $standing }
progress-reset = Borrar progreso
progress-keep = Conservarlo
progress-erase = Sí, borrar mi progreso
