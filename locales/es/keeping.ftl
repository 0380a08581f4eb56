kept-round = { $game } en modo { $mode }, { $progress }
kept-daily = el reto del { $date }{ $counts ->
        [yes] {""}
       *[no] {" "}por diversión
    }, { $game }, { $progress }
kept-house = la casa «{ $name }», { $count ->
        [0] aún sin habitaciones
        [one] con una habitación por ahora
       *[other] con { $count } habitaciones por ahora
    }
kept-count = { $count ->
        [one] Tienes algo a medias: di «continuar» para retomarlo.
       *[other] Tienes { $count } cosas a medias: di «continuar» para elegir una.
    }
kept-several = Tienes más de una a medias, y «continuar» las enumera.
welcome-back = ¡Hola de nuevo!
kept-which = ¿Con cuál seguimos?
kept-none = { $named ->
        [yes] No tienes nada así a medias.
       *[no] No hay nada que continuar.
    }
kept-in-use = Esa partida está abierta en otra ventana. Ponla antes en pausa allí.
kept-gone = Eso se acaba de terminar o abandonar en otra ventana.
continued = Seguimos con { $work }.
resume-house = Estabas construyendo { $house }. ¿Seguimos con ella? 1 sí, 2 no.
paused-house = Tu casa queda guardada, a medio construir. ¡Hasta pronto!
replace-round = Eso reemplazaría { $round }. ¿Abandonas esa partida para siempre? 1 sí, 2 no.
quit-progress = ¿Abandonas { $round }? 1 sí, 2 no. O di «pausa» para seguir más tarde.
    .brief = ¿Abandonas { $round }? 1 sí, 2 no.
delete-save = ¿Borro «{ $name }» para siempre? Contiene { $round }. 1 sí, 2 no.
delete-damaged = ¿Borro { $file } para siempre? 1 sí, 2 no.
deleted = Borrado.
backup-made = La copia lleva tus partidas, casas, récords y ajustes. Di «restaurar» para traerla a cualquier sitio.
backup-written = Escrito en { $file }
restore-how = Di «restaurar» y luego la ruta del archivo de la copia. Para una partida guardada, di «cargar».
restore-newest = Tu copia más reciente es { $file }. Para otra, di «restaurar» y su ruta. ¿Traigo esta? 1 sí, 2 no.
restore-choose = Elige el archivo de una copia, de una partida o de una casa.
restored = { $whole ->
        [yes] Copia restaurada.
       *[no] Copia restaurada en parte.
    } { $count ->
        [0] No traía partidas ni casas nuevas.
        [one] Traía una partida o casa nueva.
       *[other] Traía { $count } partidas y casas nuevas.
    } Todo lo que tenías sigue aquí.
restore-skipped = De la copia he dejado fuera { $name }: { $cause }.
restore-part-round = una partida a medias
restore-part-scores = un archivo de resultados
restore-part-settings = los ajustes
