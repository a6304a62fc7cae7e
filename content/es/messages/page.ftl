## The language. Its name and the offer are shown to readers of the other languages.

language-name = Español
language-offer = Leer en español
language-offer-dismiss = No, gracias

## Numbers

number-decimal-separator = ,
number-group-separator = { "\u202F" }
number-percent = { $number }{ "\u202F" }%
number-undefined = sin definir
list-separator = { ", " }

## The page

page-title = ARI Lab: el índice de Rand ajustado, a mano y a la vista
page-description = Una lección interactiva de diez minutos sobre el índice de Rand ajustado, con práctica, herramientas para docentes y una calculadora exacta para tus propias etiquetas.
page-views = Secciones
page-language = Idioma
view-lesson = Lección
view-practice = Práctica
view-methods = Métodos
view-calculator = Calculadora
view-teach = Aula
page-no-scripts = JavaScript está desactivado, así que las figuras no se mueven y sus respuestas están a la vista.
page-failed = La parte interactiva de esta página no se ha cargado, así que las figuras no se mueven. Aun así, puedes leer el texto.
page-retry = Reintentar
page-outdated = Este navegador es demasiado antiguo para la página, así que algunas partes pueden fallar. Se necesita Safari 16.4, Chrome 111 o Firefox 115.
page-credits = El índice de Rand se debe a W. M. Rand (1971), y su ajuste, a L. Hubert y P. Arabie (1985). Los modelos aleatorios siguen a A. J. Gates y Y.-Y. Ahn, Journal of Machine Learning Research 18 (2017).
page-translation = Esta traducción la ha hecho un modelo de lenguaje. Puedes proponer correcciones en el repositorio del proyecto.
page-licence = ARI Lab se puede usar y compartir libremente con la licencia MIT o la Apache 2.0.
page-notices = Licencias y avisos

## Links that cannot be opened. Words in quotation marks, such as “seed”, are parts of the address and stay in English.

link-fault = No se ha podido leer una parte de este enlace, así que la página muestra su ejemplo habitual. { $reason }
link-too-long = El enlace es demasiado largo. El laboratorio admite como máximo { $most } elementos.
link-repeated = «{ $key }» aparece dos veces en el enlace.
link-unknown-view = No hay ninguna sección llamada «{ $value }».
link-unknown-preset = No hay ningún ejemplo llamado «{ $value }». Los ejemplos son «fixture», «singletons», «random» y «perfect».
link-bad-seed = El valor de «seed» es «{ $value }», pero debe ser un entero mayor o igual que 0, de 19 cifras como máximo.
link-too-many-items = La lista «{ $key }» tiene { $count } elementos, y el laboratorio admite como máximo { $most }.
link-bad-name = El nombre número { $position } de «{ $key }» no se puede usar. { $reason }
link-preset-and-labels = El enlace incluye a la vez un ejemplo preparado y unas etiquetas.
link-missing = El enlace incluye «{ $given }», pero falta «{ $key }».
link-bad-list = La lista «{ $key }» debe tener una entrada por cada elemento o grupo, sin repetir ninguna.
