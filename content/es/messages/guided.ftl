## The lesson's guided problem. Each step has a title in its colour, and then a question.

guided-title-s = S cuenta los pares comunes.
guided-ask-s = Cada línea une dos fotos del mismo animal que están en el mismo álbum. ¿Cuántos pares así hay?
guided-title-a = A cuenta los pares del mismo álbum.
guided-ask-a = Ahora el animal no importa. ¿Cuántos pares hay en total en los dos álbumes?
guided-title-b = B cuenta los pares del mismo animal.
guided-ask-b = Ahora el álbum no importa. ¿Cuántos pares forman en total los gatos, los perros y las aves?
guided-title-t = T cuenta todos los pares.
guided-ask-t = Hay demasiadas líneas para contarlas a simple vista. ¿Cuántos pares forman { $items } fotos?
guided-title-e = E es el número de pares comunes que da el azar, en promedio.
guided-ask-e = Deja caer al azar los { $a } marcos sobre las { $t } fichas. En promedio, ¿cuántos caen sobre las { $b } fichas con relleno? Usa A × B / T.
guided-title-m = M es el número de pares comunes que exige una puntuación perfecta.
guided-ask-m = Está a medio camino entre A y B. ¿Cuánto vale?
guided-title-ari = El ARI sitúa S en una escala que va del azar a la perfección.
guided-ask-ari = ¿Qué parte del camino de E a M ha recorrido S? Escribe (S − E) / (M − E) como fracción o como decimal.

guided-hint-s = Todavía no. Cuenta todas las líneas, también las que se cruzan. Cuatro gatos forman 4 × 3 / 2 pares.
guided-hint-groups = Todavía no. En cada grupo, multiplica su tamaño por ese tamaño menos uno, y divide entre 2. Después suma los resultados.
guided-hint-ari = Todavía no. Cuenta los pasos que hay de E a S y divide entre los que hay de E a M.

guided-steps = Pasos
guided-show = Mostrar
guided-next = Pasar a { $term }
guided-whole-working = Aquí están todos los pasos.
guided-practise = Haz más problemas en Práctica

## The pictures. These labels must be short.

guided-photos-described = Nueve fotos en dos álbumes. El primero contiene cuatro gatos y dos perros. El segundo contiene un perro y dos aves.
guided-photos = { $count ->
    [one] 1 foto
   *[other] { $count } fotos
}
guided-pairs = { $count ->
    [one] 1 par
   *[other] { $count } pares
}
guided-matched-pairs = { $count ->
    [one] 1 par común
   *[other] { $count } pares comunes
}
guided-frames = A = { $count } marcos: mismo álbum
guided-tiles = T = { $count } fichas, una por cada par
guided-filled = B = { $count } rellenos: mismo animal
guided-landed = E = { $count } caen sobre un relleno
guided-luck = azar
guided-these-albums = estos álbumes
guided-perfect = perfecto
