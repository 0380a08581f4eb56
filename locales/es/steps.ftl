### Recorrer las opciones y el modo bolsillo.

come-back = Volver a los juegos
group-questions = Preguntar
group-round = Esta partida
group-modes = Modos
group-voice = Voz y sonido
group-files = Archivos
group-languages = Idioma
do-hint = Pista
do-undo = Deshacer
do-repeat = Repetir
do-look = Mirar
do-status = Estado
do-threats = Peligros
do-exits = Salidas
do-inventory = Inventario
do-goal = Objetivo
do-map = Mapa
do-help = Ayuda
do-tutorial = Tutorial
do-scores = Récords
do-save = Guardar
do-saves = Cargar
do-continue = Continuar
do-share = Compartir
do-restart = Reiniciar
do-menu = Menú
do-pause = Pausa
do-faster = Más rápido
do-slower = Más lento
do-higher = Más agudo
do-lower = Más grave
do-voice = Otra voz
do-set-speech-on = Activar la voz
do-set-speech-off = Apagar la voz
do-set-sound-on = Activar el sonido
do-set-sound-off = Apagar el sonido
do-set-ambience-on = Activar el ambiente
do-set-ambience-off = Apagar el ambiente
do-set-gentle-on = Suavizar los sustos
do-set-gentle-off = Permitir los sustos
do-set-pocket-on = Modo bolsillo
do-set-pocket-off = Salir del modo bolsillo
do-set-one-switch-on = Jugar con un pulsador
do-set-one-switch-off = Dejar el pulsador
do-transcript = Descargar la transcripción
do-download-save = Descargar la partida
do-saves-download-save = Descargar una partida guardada
do-delete-save = Borrar una partida
do-backup = Copia de seguridad
do-restore = Abrir una partida, una copia o una casa

## Pasos

step-group = { $name }: lista de { $count }
step-hinted = { $words }, según la pista
step-more = más
step-moves = movimientos
step-places = lugares
step-throws = blancos
step-sneaking = de puntillas
step-rooms = habitaciones
step-no-way = Por ahí no se puede.
step-pace = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
setting-one-switch = un pulsador
    .takes = plain
setting-pace = intervalo
    .takes = plain
setting-pocket = modo bolsillo
    .takes = plain
one-switch-advice = Ahora las opciones pasan solas, y cualquier tecla elige una. Se termina con Escape, o desde «más».
cli-one-switch = las opciones pasan solas, y cualquier tecla elige una
cli-pace = con --one-switch, los segundos entre opciones
cli-pocket = en la página web, jugar deslizando el dedo

## Modo bolsillo

pocket-elsewhere = Necesita una pantalla táctil, así que solo funciona en la página web.
pocket-lesson-1 = Toda la pantalla es un panel. Desliza a la derecha para aprender, o hacia arriba para saltarlo.
pocket-lesson-2 = A la derecha, la opción siguiente; a la izquierda, la anterior. Un doble toque la elige. Pruébalo.
pocket-lesson-3 = Hacia arriba sales de una lista, y hacia abajo pides una pista. Un toque me calla. Para repetir, toca con dos dedos. Pruébalo.
pocket-lesson-4 = Con dos dedos: arriba, el estado; abajo, los peligros; a la derecha, las salidas; a la izquierda, la frase anterior. Ahora deja un dedo quieto.
pocket-taught = Mantén y arrastra para palpar el mapa. Mantén dos dedos para salir. Ahora desliza a la derecha para jugar.
pocket-reminder = Modo bolsillo: desliza a la derecha y toca dos veces. Mantén dos dedos para salir.
pocket-felt = { $things }.
pocket-glimpsed = sin visitar
pocket-searched-out = ya revisada
