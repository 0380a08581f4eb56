### Spanish, written by a language model. Corrections from native speakers are welcome.

## A verb is listed as infinitive, imperative (tú, vos, usted) and first person: "busc(ar|a|o)".
## Pronouns written on to it, and other persons, come from the endings at the foot of this file.

verb-go = (ir|ve|vaya|voy|vamos|vayamos), iré, iremos, vete, vámonos, vas, and(ar|a|e), camin(ar|a|e|o|emos),
    corr(er|e|a|o|amos), (mover|mueve|mueva|muevo|movamos|mové), entr(ar|a|e|o|emos), diri(gir|ge|ja|jo|jamos|gí),
    avan(zar|za|ce|zo|cemos), pas(ar|a|e|o|emos), (volver|vuelve|vuelva|vuelvo|volvamos|volvé), regres(ar|a|e|o|emos),
    (seguir|sigue|seguí|siga|sigo|sigamos), continu(ar|a|e|o|emos), acer(car|ca|que|co|quemos), lleg(ar|a|ue|o|uemos),
    visit(ar|a|e|o|emos), cru(zar|za|ce|zo|cemos), atrav(esar|iesa|iese|ieso|esemos|esá),
    (salir|sal|salí|salga|salgo|salgamos), (venir|ven|vení|venga), despla(zar|za|ce|zo|cemos), traslad(ar|a|e|o|emos),
    march(ar|a|e|o|emos), acud(ir|e|a|o|amos|í), ingres(ar|a|e|o|emos), acced(er|e|a|o|amos), encamin(ar|a|e|o|emos),
    gir(ar|a|e), dobl(ar|a|e), explor(ar|a|e|o|emos), viaj(ar|a|e),
    (llévame|llevame|lléveme|llévanos|guíame|métete|meterse|meterme|me meto|asómate), rumbo,
    (esper(ar|a|e)|qued(ar|a|e)) [te|se|me] en, (dar|da|doy|demos) [te|se|me] vuelta por, moverme, moverse, irme, irse,
    me (llevas|lleva|llevás|guías|acompañas|llevarías) (a|al|hasta|hacia), llevarme (a|al|hasta|hacia), acompáñame,
    (tir(ar|a|e)|jal(ar|a|e)|agarr(ar|a|e)|tom(ar|a|e)|(coger|coge|coja)) (para|pa|pal|hacia|rumbo),
    (salir|sal|salí|salga|salgo|salgamos) (de|del) (habitación|cuarto|lugar|sitio|pieza),
    (tom(ar|a|e|o|emos)|(coger|coge|coja|cojo|cojamos)|(seguir|sigue|seguí|siga|sigo|sigamos)) [por] (camino|salida) [de|del],
    (be|bé|bamos|boy|baya|bete) (a|al|hacia), aserc(ar|a|o), asércate,
    (párate|pararse|detente|detenerse|termina|acaba) en, (probar|prueba|probemos) suerte en,
    (pásate|pasarse|pasarme) por, arrím(ate|ese), enfil(ar|a), (me|nos) vamos (a|al), voi, cuélate, colarse, probemos puerta, prueba puerta
    .back = retroced(er|e|a|o|amos),
        ((volver|vuelve|vuelva|vuelvo|volvamos|volvé)|regres(ar|a|e|o|emos)) sobre [mis|tus] pasos,
        (dar|da|doy|demos) media vuelta, devuélvete, devolverse
verb-take = tomar, tom(ar|a|e|o|emos), (coger|coge|coja|cojo|cojamos), agarr(ar|a|e|o|emos), reco(ger|ge|ja|jo|jamos), levant(ar|a|e|o|emos),
    llev(ar|a|e|o|emos), tra(er|e|iga|igo), (sacar|saca|saque|saco|saquemos), (alzar|alza|alce|alzo|alcemos), junt(ar|a|e|o|emos),
    pill(ar|a|e|o|emos), cons(eguir|igue|eguí|iga|igo), obt(ener|én|enga), atrap(ar|a|e), sujet(ar|a|e), recuper(ar|a|e|o|emos),
    recolect(ar|a|e), cach(ar|a|e), (dame|deme|pásame|alcánzame|tráeme), ((ir|ve|vaya|voy|vamos|vayamos)|and(ar|a|e)) [a] por,
    (hazte|hacerse|hacerme|me hago|quédate|me quedo) con, ech(ar|a|e) mano (a|al), llevarme, llévate, no (olvides|olvidar|olvide|olvidemos),
    no (te|se|nos) (olvides|olvide|olvidemos) [de|del], que no se (te|me) olvide, no te dejes, ech(ar|a|e) [te|se|me] ... al bolsillo

verb-look = mir(ar|a|e|o|emos), l, (ver|veamos), observ(ar|a|e|o|emos), describ(ir|e|a),
    (mir(ar|a|e|o|emos)|(ver|veamos)|observ(ar|a|e|o|emos)|describ(ir|e|a)|examin(ar|a|e|o|emos)|inspeccion(ar|a|e)) [a] (alrededor|entorno|aquí|acá|(habitación|cuarto|lugar|sitio|pieza)),
    ech(ar|a|e|o|emos) (vistazo|ojo|mirada), (dar|da|doy|demos) (vistazo|mirada), vistazo,
    dónde (estoy|estamos|me encuentro|ando),
    en (qué|cuál) ((habitación|cuarto|lugar|sitio|pieza)|parte|sala) [de casa] (estoy|estamos|me encuentro),
    qué (hay|veo|ves|se ve|puedo ver|me rodea), qué (habitación|cuarto|lugar|sitio|pieza) es,
    cómo es (habitación|cuarto|lugar|sitio|pieza), hay (algo|alguien), quién (hay|está aquí), ubicación, descripción,
    fíjate, fijarse, (q|k|ke) (hay|veo|ves|se ve), (dnd|dond) estoy
verb-examine = examin(ar|a|e|o|emos), x, ex, mir(ar|a|e|o|emos), (ver|veamos), observ(ar|a|e|o|emos),
    inspeccion(ar|a|e|o|emos), describ(ir|e|a), (leer|lee|lea), anali(zar|za|ce), (fíjate|fijarse) en,
    ech(ar|a|e|o|emos) (vistazo|ojo) (a|al), (háblame|cuéntame) (de|del|sobre), (qué|quién|cómo) (es|son),
    dónde (está|están|queda|hay), cómo (llego|voy|se llega|se va|llegar), (información|detalles) (de|del|sobre),
    para qué (sirve|sirven), qué (hace|hacen), para qué (sirve|sirven), qué (hace|hacen), cómo (uso|se usa|se usan), ayuda,
    ayuda (con|sobre), no encuentro, a qué distancia (está|queda)
verb-exits = salidas, puertas, direcciones, caminos,
    (dónde|adónde) (puedo|podemos|se puede|podría) (ir|salir|seguir|pasar|avanzar|mover|moverme),
    (dónde|adónde) me puedo (ir|mover), (qué|cuáles|cuántas) [son] (salidas|puertas|direcciones|caminos) [hay|tengo],
    qué (habitaciones|cuartos|lugares) (hay cerca|hay al lado|puedo ir|están cerca),
    (habitaciones|cuartos) (cercanas|cercanos|vecinas|vecinos), por dónde (salgo|se sale),
    (dónde|adónde) (lleva|llevan|da|dan), dónde están salidas
verb-threats = peligro, peligros, amenaza, amenazas
verb-options = opciones, acciones, alternativas, posibilidades, qué [más|cosas] (puedo|podemos|se puede) hacer,
    (qué|cuáles) [son] (opciones|acciones) [hay|tengo], (rep(etir|ite|etí|ita)|(leer|lee|lea)|dame) opciones, qué más,
    (q|k|ke) (puedo|se puede) hacer, (q|k|ke) opciones
verb-inventory = inventario, inv, i, objetos, pertenencias, bolsillos,
    qué [cosas|objetos] (llevo|tengo|traigo|cargo|llevamos|tenemos|llevas|tienes|lleva) [encima|puesto|conmigo|en manos|en mano],
    lo que (llevo|tengo|traigo),
    qué [cosas|objetos] (he|hemos) (recogido|cogido|agarrado|tomado|juntado|encontrado|conseguido),
    qué estoy (llevando|cargando|sosteniendo),
    ((ver|veamos)|mir(ar|a|e|o|emos)|revis(ar|a|e)|abr(ir|e|a)) (inventario|bolsillos|manos|mis cosas),
    qué hay en (bolsillos|inventario), mis cosas, (llevo|tengo|traigo) algo, (q|k|ke) (llevo|tengo|traigo)
verb-status = estado, estatus, puntuación, puntaje, puntos, progreso, situación, marcador, estadísticas, resumen,
    (cómo|qué tal) (voy|vamos|estoy|ando|va partida|va juego|va cosa|lo estoy haciendo),
    cuántos (turnos|movimientos|pasos|puntos) [llevo|tengo|van], cuál es (estado|puntuación|puntaje),
    qué [cosas|objetos] (falta|faltan), qué objetos (me|nos) (falta|faltan), cuánto me falta, qué (queda|falta), (cómo|qué tal) (lo (hice|he hecho)|me (fue|ha ido))
verb-goal = objetivo, meta, misión, propósito, cuál es (objetivo|meta|misión|idea),
    cómo (gano|se gana|ganar|puedo ganar), de qué (trata|se trata|va), en qué consiste,
    qué [cosas|objetos] (necesito|busco|estoy buscando),
    qué (tengo que|hay que|debo) (lograr|conseguir|buscar|encontrar|reunir|hacer para ganar), qué hago aquí,
    (por|para) qué estoy aquí, argumento, (recuérdame|cuéntame) (objetivo|argumento)
verb-hint = pista, pistas, consejo, consejos, sugerencia, ayudita,
    (dame|deme|quiero|necesito) (pista|consejo|idea|sugerencia), y ahora [qué], ahora qué,
    qué (hago|hacemos|sigue|harías), qué (debo|debería|tengo que|hay que) hacer,
    qué me (recomiendas|sugieres|aconsejas), no sé (qué hacer|cómo seguir|por dónde|a dónde|adónde|dónde),
    (estoy|ando) (perdido|perdida|atascado|atascada|atorado|atorada|trabado|trabada|estancado|estancada|bloqueado|bloqueada),
    me (perdí|he perdido|atasqué|atoré|trabé), ni idea, alguna idea, por dónde (empiezo|sigo),
    (dónde|adónde) (voy|debo ir|debería ir), (q|k|ke) (hago|hacemos|sigue), qué (tiene|tengo|tenemos) que hacer, no (lo|la) encuentro,
    no encuentro nada, mejor pregunta, qué (pregunto|debería preguntar), estrategia, mejor (estrategia|táctica),
    estoy (atascado|atascada|bloqueado|bloqueada|perdido|perdida),
    no (puedo|consigo|logro) (encontrarlo|encontrarla|encontrar (zapato|nada)), no (lo|la) (puedo|consigo|logro) encontrar, no encuentro zapato
verb-help = ayuda, ?, help, ayúdame, ayúdeme, ayudar, me ayudas, auxilio, socorro, instrucciones, reglas, manual, info,
    cómo (se juega|juego|jugar|funciona|empiezo), no [lo] (entiendo|comprendo|sé jugar|sé cómo se juega|sé cómo jugar),
    no sé, expli(car|ca|que), qué (puedo|debo|tengo que) (decir|escribir|preguntar), qué (digo|escribo),
    (qué|cuáles son) (comandos|órdenes), confundido, confundida, (échame|dame) mano,
    ((leer|lee|lea)|(ver|veamos)|mir(ar|a|e|o|emos)) (instrucciones|reglas|ayuda),
    no [me|lo] (entiendo|comprendo|entero|aclaro|pillo|cacho) [de] nada [de],
    (cuáles|qué) son (comandos|órdenes|reglas|controles), lista de (comandos|órdenes), ayuda (con|sobre)
    .building = (ayuda|ayúdame|información) [con|de|del|sobre|para] (casas|casa|construir|constructor),
        (explica|explícame) (casas|casa|construir|constructor), cómo (funciona|funcionan) (casas|casa|construir|constructor),
        cómo (construyo|hago|creo) casa
    .dailies = (ayuda|ayúdame|información) [con|de|del|sobre|para] (reto|reto diario|racha|compartir),
        (explica|explícame) (reto|reto diario|racha|compartir), cómo (funciona|funcionan) (reto|reto diario|racha|compartir),
        qué es reto [diario]
    .scoring = (ayuda|ayúdame|información) [con|de|del|sobre|para] (puntos|puntuación|récords),
        (explica|explícame) (puntos|puntuación|récords), cómo (funciona|funcionan) (puntos|puntuación|récords), cómo se puntúa
    .hints = (ayuda|ayúdame|información) [con|de|del|sobre|para] (pistas|consejos), (explica|explícame) (pistas|consejos),
        cómo (funciona|funcionan) (pistas|consejos)
    .accessibility = (ayuda|ayúdame|información) [con|de|del|sobre|para] (ajustes|voz|voces|lector de pantalla|teclas|sonido|sonidos),
        (explica|explícame) (ajustes|voz|voces|lector de pantalla|teclas|sonido),
        cómo (funciona|funcionan) (ajustes|voz|voces|lector de pantalla|teclas|sonido|sonidos), soy (ciego|ciega), necesito ver,
        es accesible
    .saving = (ayuda|ayúdame|información) [con|de|del|sobre|para] (guardar|cargar|partidas|copia de seguridad),
        (explica|explícame) (guardar|cargar|partidas|copia de seguridad),
        cómo (funciona|funcionan) (guardar|cargar|partidas|copia de seguridad), cómo (guardo|cargo) [partida]
    .differences = (ayuda|ayúdame|información) [con|de|del|sobre|para] (modos|juegos), (explica|explícame) (modos|juegos),
        cómo (funciona|funcionan) (modos|juegos), diferencia, diferencias, en qué se (diferencian|distinguen), compara [juegos|modos],
        de qué (van|tratan) juegos, qué tipo de (juego|juegos), (diferencia|diferencias) [hay] entre [juegos|modos|ellos]
    .easiest = más (fácil|sencillo|simple|tranquilo), (cuál|qué juego) me (recomiendas|aconsejas), recomiéndame [juego|uno],
        (por|con) cuál (empiezo|empezar), para (principiantes|niños), cuál es mejor
    .hardest = más (difícil|duro|complicado), da [más] miedo, es difícil
    .too-hard = (demasiado|muy) (difícil|complicado), es imposible, (hazlo|ponlo|algo) más fácil,
        (siempre pierdo|no (consigo|puedo) ganar)
    .too-easy = (demasiado|muy) fácil, (hazlo|ponlo|algo) más difícil, me aburro
    .length = cuánto (dura|duran|se tarda|tiempo lleva), (cuál|qué) ... más (corto|largo)
    .credits = créditos, quién (hizo|creó|escribió|programó|desarrolló|diseñó|ha (hecho|creado|escrito)) [esto|juego|juegos],
        quién es (autor|creador), quién eres, licencia, de quién es (esto|juego)
    .so-far = qué ha pasado hasta ahora, qué he hecho hasta ahora, ponme al día, por dónde (iba|íbamos)
verb-map = mapa, m, plano, croquis, distribución,
    ((ver|veamos)|mir(ar|a|e|o|emos)|abr(ir|e|a)|(leer|lee|lea)|consult(ar|a|e)|dibuj(ar|a|e)) (mapa|plano),
    (mapa|plano) (de|del) (casa|pueblo), cómo es casa, (qué|cuáles) (habitaciones|cuartos) hay
verb-wait = esperar, esper(ar|a|e|o|emos), z, aguard(ar|a|e|o|emos),
    qued(ar|a|e|o|emos) [te|se|me] (quieto|quieta|aquí|acá|ahí|inmóvil), (quédate|quedarse|quedarme|me quedo), quieto,
    quieta, no ((hacer|haz|hace|haga|hago|hagamos)|hagas) nada, no (me muevo|te muevas|moverse|moverme),
    (pas(ar|a|e|o|emos)|salt(ar|a|e)|ced(er|e|a)) [de] turno, dej(ar|a|e) pasar (tiempo|turno), descans(ar|a|e|o|emos),
    no (hacer|hago|hagas|haga|hagamos) nada (en|por) (turno|ronda|ahora), sin (hacer nada|moverme|moverse)

verb-yes = sí, s, sip, claro [que sí], vale, dale, ok, okey, okay, bueno, de acuerdo, por supuesto, desde luego, correcto, exacto, eso es,
    afirmativo, hazlo, adelante, venga, órale, sale, va, listo, está bien, por favor, por qué no, confirm(ar|a|e), confirmo, obvio, ajá,
    hacerlo, así es, tienes razón
verb-no = no, n, nop, nel, no gracias, cancel(ar|a|e), olvídalo, ni hablar, para nada, negativo, de ninguna manera
verb-continue = continuar, continu(a|e|o|emos), (seguir|sigue|seguí|siga|sigo|sigamos), reanud(ar|a|e), retom(ar|a|e),
    (continuar|seguir|reanudar|retomar) (partida|jugando|construyendo)
verb-next = siguiente, próximo, más
verb-hush = basta, silencio, call(ar|a|e), para, parar, pará, alto, stop, detente, shh, chito, dej(ar|a|e) de hablar,
    suficiente
verb-again = otra vez, g, de nuevo, de vuelta, una vez más, nuevamente, lo mismo,
    (hazlo|hacerlo|hacelo|inténtalo) (otra vez|de nuevo),
    rep(etir|ite|etí|ita) [última|último] (acción|orden|comando|movimiento|jugada)
verb-undo = desha(cer|z|ce|ga), ups, uy no,
    (desha(cer|z|ce|ga)|anul(ar|a|e)|cancel(ar|a|e)|revertir|revierte|borr(ar|a|e)) [lo] (último|última|anterior) [movimiento|acción|orden|jugada|turno|paso|comando],
    (desha(cer|z|ce|ga)|anul(ar|a|e)) (movimiento|acción|orden|jugada|turno), anul(ar|a|e), revertir, revierte,
    me (equivoqué|he equivocado|arrepiento), no quería (eso|hacer eso),
    (retroced(er|e|a)|(volver|vuelve|vuelva|vuelvo|volvamos|volvé)) [atrás] (turno|jugada|movimiento), rebobin(ar|a|e),
    desha(cer|z|ce|ga) lo que (hice|he hecho|acabo de hacer)
verb-repeat = rep(etir|ite|etí|ita), r, repite, qué, cómo, eh, perdón, mande,
    qué (dijiste|has dicho|dijo|dices|decías), cómo (dijiste|dices|dice),
    no [te|lo] (oí|escuché|entendí|he oído|he entendido|he escuchado),
    (dilo|decilo|dímelo|dígalo|decirlo|léelo|repítelo|repite) (otra vez|de nuevo), vuelve a (decirlo|decir|leerlo)
verb-recap = qué (pasó|ha pasado|ocurrió|ha ocurrido|sucedió|ha sucedido|acaba de pasar), qué (hice|he hecho|acabo de hacer)
verb-review = repas(ar|a|e), historial, (respuesta|mensaje) anterior
verb-spell = deletre(ar|a|e), cómo se (escribe|deletrea), deletréame

verb-play = (jugar|juega|jugá|juegue|juguemos), (jugar|juega|jugá|juegue|juguemos) (de nuevo|otra vez|otra),
    otra (partida|ronda), (volver|vuelve|vuelva|vuelvo|volvamos|volvé) a jugar, emp(ezar|ieza|iece|iezo|ecemos|ezá),
    com(enzar|ienza|ience|ienzo|encemos|enzá), inici(ar|a|e), cambi(ar|a|e) (a|al)
verb-modes = modos, modos de juego, (qué|cuáles|cuántos) [otros] (modos|niveles|dificultades), cuáles son modos, dificultades
verb-restart = reinici(ar|a|e|o|emos), resete(ar|a|e), recomenzar,
    (emp(ezar|ieza|iece|iezo|ecemos|ezá)|com(enzar|ienza|ience|ienzo|encemos|enzá)) (de nuevo|otra vez|de cero|desde cero|de vuelta),
    (volver|vuelve|vuelva|vuelvo|volvamos|volvé) a (empezar|comenzar), desde principio,
    (nueva partida|partida nueva|nuevo juego|juego nuevo),
    (empezar|empieza|comenzar|comienza|iniciar|inicia|jugar|juguemos) (nueva partida|partida nueva|nuevo juego|juego nuevo),
    otra partida desde (principio|cero), borrón y cuenta nueva
verb-replay = revancha, (misma partida|misma semilla), rep(etir|ite|etí|ita) partida, reintentar
verb-tutorial = tutorial, práctica, practicar, entrenamiento, enséñame a jugar, (emp(ezar|ieza|iece)|inici(ar|a|e)) (tutorial|práctica)
    .off = ((salir|sal|salí|salga|salgo|salgamos) (de|del)|dej(ar|a|e)|salt(ar|a|e)|termin(ar|a|e)|par(ar|a|e)|omit(ir|e|a)) (tutorial|práctica)
verb-menu = menú, menú principal, (otro juego|otros juegos|juegos), cambi(ar|a|e) de juego,
    ((ir|ve|vaya|voy|vamos|vayamos)|(volver|vuelve|vuelva|vuelvo|volvamos|volvé)|regres(ar|a|e|o|emos)|(salir|sal|salí|salga|salgo|salgamos)) (a|al) menú [principal]
verb-pause = pausa, paus(ar|a|e), adiós, chao, chau, bye, hasta (luego|pronto|mañana|la próxima), nos vemos,
    buenas noches,
    ((seguir|sigue|seguí|siga|sigo|sigamos)|continu(ar|a|e|o|emos)|seguimos) (luego|después|más tarde|mañana),
    (luego|después) (sigo|seguimos), (me tengo que ir|tengo que irme),
    ((hacer|haz|hace|haga|hago|hagamos)|tom(ar|a|e|o|emos)) (pausa|descanso), (guardar|guarda) y (salir|sal), [lo] (dejo|dejamos|dejemos|dejarlo) (por hoy|aquí|por ahora|para mañana|para luego),
    (basta|suficiente|es todo|ya está) por hoy, me despido, hasta (otra|la vista|ahora)
verb-quit = abandon(ar|a|e|o|emos), q, salir, (me rindo|rendirse|rendirme),
    ((salir|sal|salí|salga|salgo|salgamos)) (de|del) (juego|partida|programa),
    (termin(ar|a|e|o|emos)|(cerrar|cierra|cierre)|acab(ar|a|e|o|emos)|dej(ar|a|e|o|emos)|abandon(ar|a|e|o|emos)|finali(zar|za|ce)|quit(ar|a|e)) (juego|partida|programa),
    terminar, finalizar, fin, dej(ar|a|e|o|emos) de jugar, no (quiero|voy a) (jugar|seguir) [más|jugando],
    no juego más, me (cansé|harté|retiro)
verb-save = guardar, salvar, grab(ar|a|e),
    (guard(ar|a|e|o|emos)|salv(ar|a|e)|grab(ar|a|e)) (partida|la partida|juego|el juego|progreso|el progreso|mi partida|mi progreso|avance) [como|con nombre],
    guard(ar|a|e|o|emos) como
verb-load = cargar, carga,
    (carg(ar|a|ue)|restaur(ar|a|e)|recuper(ar|a|e)|abr(ir|e|a)) [última] (partida|juego) [guardada|guardado|anterior|llamada]
verb-saves = partidas, partidas guardadas, juegos guardados, (ver|qué|cuáles) partidas [guardadas] [tengo|hay]
verb-delete-save = borrar partida, (borr(ar|a|e)|elimin(ar|a|e)) partida [guardada|llamada]
verb-download-save = descargar partida, (descarg(ar|a|ue)|export(ar|a|e)) partida [guardada|llamada]
verb-backup = copia de seguridad, respaldo, backup, (hacer|haz|crear|crea|descargar) (copia de seguridad|respaldo)
verb-restore = restaurar, restaur(a|e), (restaur|import)(ar|a|e) (copia [de seguridad]|respaldo)
verb-daily = reto diario, diario, reto, (reto|desafío|partida) (del día|de hoy), desafío diario, (jugar|juega|empezar|empieza|hacer) [el] (reto [diario|de hoy|del día]|desafío (diario|de hoy|del día))
    .yesterday = reto [diario] de ayer
verb-share = compartir, (compartir|comparte|copiar|copia) [el|mi] (resultado|puntuación), comparte, (copia|copiar) (eso|esto), cópialo
verb-scores = récords, racha, resultados, puntuaciones, puntajes,
    (mejores|mejor) (marcas|marca|puntuaciones|puntuación|puntajes|tiempos|tiempo), récord, clasificación, ranking, cuál es mejor puntuación

verb-settings = ajustes, configuración, preferencias, configurar,
    (abr(ir|e|a)|cambi(ar|a|e)|ver) (ajustes|configuración)
verb-set = ajust(ar|a|e), (poner|pon|pone|ponga|pongo|pongamos), cambi(ar|a|e), fij(ar|a|e)
    .on = activ(ar|a|e), enc(ender|iende|ienda), prend(er|e|a), habilit(ar|a|e)
    .off = desactiv(ar|a|e), apag(ar|a|ue), deshabilit(ar|a|e), quit(ar|a|e)
    .speech_off = sin voz, silenci(ar|a|e) [voz]
    .speech_on = con voz, vuelve a hablar
    .sound_off = sin (sonido|sonidos|efectos), silenci(ar|a|e) (sonido|sonidos|efectos)
    .verbosity_brief = habl(ar|a|e) menos, menos (detalle|detalles|texto), más (corto|breve),
        (deja|dejá|para) de (decirme|leerme|repetir|decir|leer|darme) opciones, no [me] (digas|leas|repitas) [más] opciones
    .verbosity_full = más (detalle|detalles)
    .mono_on = sonido mono
    .mono_off = estéreo
verb-faster = más rápido, más (deprisa|veloz|ligero|de prisa), aceler(ar|a|e),
    (habl(ar|a|e)|(leer|lee|lea)) [un poco] [más] (rápido|deprisa), (sub(ir|e|a)|aument(ar|a|e)) velocidad,
    más velocidad, (muy|demasiado) (lento|despacio), (hablas|vas) (muy|demasiado) (lento|despacio)
verb-slower = más lento, más (despacio|lentamente), (habl(ar|a|e)|(leer|lee|lea)) [un poco] [más] (lento|despacio),
    (baj(ar|a|e)|redu(cir|ce|zca)) velocidad, menos (velocidad|rápido), (muy|demasiado|no tan) (rápido|deprisa),
    (hablas|vas) (muy|demasiado) (rápido|deprisa), no hables tan rápido
verb-louder = más alto, más (fuerte|volumen), (sub(ir|e|a)|aument(ar|a|e)|súbele) [al] (volumen|voz),
    habl(ar|a|e) más (alto|fuerte), no (te oigo|se oye|te escucho|se escucha), (muy|demasiado) bajo
verb-quieter = más bajo, más (bajito|flojo), menos volumen, (baj(ar|a|e)|redu(cir|ce|zca)|bájale) [al] (volumen|voz),
    habl(ar|a|e) más (bajo|bajito), (muy|demasiado) (alto|fuerte)
verb-higher = más agudo, más aguda, sub(ir|e|a) tono, voz más aguda
verb-lower = más grave, baj(ar|a|e) tono, voz más grave
verb-voice = otra voz, siguiente voz, cambi(ar|a|e) [de] voz
verb-previous-voice = voz anterior, anterior voz, voz de antes
verb-voices = voces, (lista de|listar|ver|qué) voces, qué voces hay
verb-use-voice = voz, (usar|usa|elegir|elige) voz
verb-sounds = aprender los sonidos, (aprend(er|e|a)|enséñame|expli(car|ca|que)) sonidos, qué significan sonidos,
    guía de sonidos
verb-keys = teclas directas, teclas, flechas, modo teclado
verb-alias = alias, atajo, atajos
verb-unalias = borrar alias, (borra|quit(ar|a|e)|elimin(ar|a|e)|olvid(ar|a|e)) (alias|atajo)
verb-transcript = transcripción, transcribir
    .off = (par(ar|a|e)|termin(ar|a|e)|detener|desactiv(ar|a|e)) transcripción

noun-speech = voz, narración, narrador
noun-rate = velocidad, ritmo, velocidad de voz
noun-pitch = tono, tono de voz
noun-volume = volumen, volumen de voz
noun-verbosity = detalle, nivel de detalle, verbosidad
noun-echo = eco
noun-screen-reader = lector de pantalla, lector, modo lector
noun-plain-input = teclado simple, entrada simple
noun-sound = sonido, sonidos, efectos [de sonido]
noun-sound-volume = volumen de efectos, volumen (de|del) (sonido|sonidos)
noun-ambience = ambiente, (sonido|sonidos) (ambiente|ambiental|de fondo)
noun-ambience-volume = volumen del ambiente, volumen de (ambiente|fondo)
noun-mono = mono
noun-gentle = modo suave, suave
noun-colour = color, colores
noun-width = ancho, anchura
noun-headphones = [modo] auriculares, audífonos, cascos
noun-long-pauses = pausas largas, pausa larga, [más] pausas
noun-one-switch = un pulsador, pulsador
noun-pace = intervalo
noun-pocket = modo bolsillo
noun-auto = automático, automática, predeterminado
noun-on = activado, activada, encendido, encendida, on
noun-off = desactivado, desactivada, apagado, apagada, off
noun-brief = breve, conciso
noun-normal = normal
noun-full = completo, detallado
noun-letters = letras, caracteres
noun-words = palabras, palabra

noun-commands = comandos, órdenes, verbos
noun-accessibility = accesibilidad
noun-saving = guardado
noun-microphone = micrófono

noun-north = norte, n
noun-south = sur, s, sud
noun-east = este, e, oriente
noun-west = oeste, o, w, poniente, occidente
noun-northeast = noreste, nordeste, ne, nororiente
noun-northwest = noroeste, norponiente, noroccidente
noun-southeast = sureste, sudeste, suroriente
noun-southwest = suroeste, sudoeste, so, surponiente, suroccidente
noun-back = atrás, volver, vuelve, volvé, vuelva, regresar, regresa, regrese,
    (habitación|cuarto|lugar|sitio|pieza) (anterior|de antes), sala anterior, donde (estaba|estábamos),
    por donde (vine|viniste|vinimos)

quip-hello = hola, buenas, buenos días, buen día, buenas tardes, qué tal, qué onda, cómo estás
quip-thanks = gracias, (muchas|mil) gracias
quip-patience = (espera|espere|esperá) (segundo|minuto), (dame|deme) (momento|segundo|minuto), déjame pensar
quip-swear = mierda, joder, carajo, maldición, maldita sea, coño, rayos, diablos, caramba, puta, chingada, hostia, estoy (harto|harta)
quip-xyzzy = xyzzy, plugh, abracadabra, ábrete sésamo
quip-sing = cant(ar|a|e|o|emos), tarare(ar|a|e), bail(ar|a|e|o|emos)
quip-jump = salt(ar|a|e), brin(car|ca|que)
quip-sleep = (dormir|duerme|duerma|duermo|dormamos|dormí), (acostar|acuesta|acueste), siesta,
    (ech(ar|a|e)|tom(ar|a|e)|(dormir|duerme|duerma)) [te|se|me] siesta
quip-eat = comer, come, coma, beb(er|e|a), lam(er|e|a), tom(ar|a|e|o|emos) (agua|café|cerveza|té)
quip-smell = oler, olé, huela, huele, olfate(ar|a|e), a qué huele
quip-listen = escuch(ar|a|e|o|emos), oír
quip-open = abr(ir|e|a|o|amos|í), (cerrar|cierra|cierre|cierro|cerremos|cerrá)

filler = por favor, porfa, porfavor, porfis, xfa, yo, me, te, se, nos, le, les, tú, vos, usted, mí, quiero, quisiera, querría, queremos,
    quieres, deseo, prefiero, me gustaría, (tengo|tienes|tenés|tenemos|hay|habrá|habría) que, debo, debes, debemos, deberías, deberíamos,
    puedo, puedes, podés, puede, podemos, podrías, podríamos, necesito, necesitamos, intent(ar|a|e), intento, trat(ar|a|e) de, trato de,
    toca, déjame, a ver, (es|será|sería) mejor, es hora de, hora de, hazme favor de, favor, ahora, ahorita, ya, mismo, misma, primero,
    también, entonces, pues, bueno, bien, vale, dale, venga, órale, ándale, che, oye, oiga, ok, okey, listo, sí, eh, em, mmm, ah, oh, ay,
    hola, gracias, perdón, quizá, quizás, tal vez, a lo mejor, mejor, creo que, que, rápido, rapidito, deprisa, de prisa, despacio,
    despacito, con cuidado, en silencio, sin [hacer] ruido, de puntillas, a toda prisa, muy, poco, poquito, rato, ratito, momento, momentito,
    otra vez, de nuevo, de vuelta, de regreso, una vez más, de una vez, de inmediato, enseguida, cuanto antes, más, aquí, acá, por aquí,
    por acá, alrededor, adelante, recto, derecho, directo, derechito, izquierda, derecha, (habitación|cuarto|lugar|sitio|pieza),
    (esta|este) (habitación|cuarto|lugar|sitio|pieza), zona, juego, opción, número, casilla, casillas, paso, pasos, cuadro, cuadros, espacio,
    espacios, lado, dirección, dime, decime, dígame, decirme, muéstrame, mostrame, mostrar, muestra, enséñame, saber, por qué no, qué tal si,
    solo, nomás, conmigo, contigo, por ahora, por si acaso, a continuación, cosa, modo, claro, un poco, todavía, aún,
    (a|hacia) la (derecha|izquierda), igual, justo, casi, tantito, un toque, al tiro, por fin, venga ya, pronto, tú mismo, si puedes,
    si se puede, cuando puedas, te pido que, ojo, vaya pues, corriendo, caminando, andando, volando, que (haya|encuentres|veas), q, k,
    xfavor, x favor, pls, plis, (este|un|el) turno, (esta|una) ronda, (por|en|durante) (este|un) turno, pasito, pasitos,
    (pequeño|corto) paso, paso (pequeño|corto), de (prisa|una), a (toda velocidad|gatas|tientas), cagando leches, necesita que, déjame,
    lista de, amigo, tío, anda, hala, ea, pues nada, vamos a ver, perfecto, genial, cuidadosamente, directamente, un rato, ha (la|el),
    más (cercano|cercana|próximo|próxima), juntos, jaja, de una vez por todas, lo (antes|más rápido) posible
articles = el, la, los, las, un, una, unos, unas, mi, mis, tu, tus, su, sus, nuestro, nuestra, este, esta, estos,
    estas, ese, esa, esos, esas, aquel, aquella, algún, alguna, otro, otra
interjections = espera, espere, esperá, aguarda, (espera|espere|esperá) (segundo|minuto)
farewells = adiós, chao, chau, hasta (luego|pronto|mañana|la próxima), nos vemos, buenas noches
negation = no, nunca, jamás, ni, tampoco, sin, ni se te ocurra, evit(ar|a|e), me niego a, prohibido, nada de,
    dej(ar|a|e) de, no se (te|le) ocurra, no se (puede|debe|vaya|mueva|acerque), para qué, ni (loco|loca|de broma),
    dej(ar|a|e) (en paz|tranquilo|tranquila), olvídate (de|del), (olvida|olvidar) (el|la|los|las),
    (dejar|deja|deje) ... (en paz|tranquilo|tranquila|donde está|como está),
    ni (pensarlo|soñarlo|muerto|muerta), cuidado con, por nada del mundo, ni loco, ni loca, ni se te ocurra, de ninguna manera, bajo ningún concepto
and = y, e, &, además
then = luego, después, después de eso, y luego, y después, y entonces, finalmente, por último, seguido de
it = lo, la, ella, eso, esto, ahí, allí, allá, selo, sela, melo, mela, telo, tela
them = los, las, ellos, ellas, selos, selas, melos, melas, telos, telas
all = todo, todos, todas, ambos, ambas, cada, (los|las) dos, entero, entera, toda
except = menos, excepto, salvo, pero no, aparte de, en vez (de|del), en lugar (de|del)
to = a, al, hacia, hasta, para, pa, pal, (en|con) dirección (a|al), camino (a|al), de (vuelta|regreso) (a|al)
from = de, del, desde, (fuera|lejos) (de|del), pasando por, a través (de|del)
near = en, de, del, por, con, sobre, bajo, tras, entre, contra, ante, dentro, adentro, debajo, detrás, encima,
    (dentro|adentro|debajo|abajo|detrás|atrás|encima|arriba|delante|cerca|al lado|enfrente) (de|del),
    (junto|frente) (a|al), usando, porque, para que, que (está|están|hay|llevo|tengo), cuando, mientras,
    antes de [que], a ver si, por si, contra
of = de, del
times = veces, turnos, jugadas, movimientos
explanations = porque, ya que, para que, que (está|están|hay|llevo|tengo|viene|vienen|hace|es|me|se|nos|tiene|quiero|necesito|vi|ves), donde,
    mientras, antes de que, a ver si, por si, para ver si, pues (es|está|hace), para no, para que no, así no, donde estoy
until = hasta que, hasta
bystanders = Alexa, Siri, [oye|ok] Google, mamá, papá, cariño, chicos
remark = qué, es, son, era, fue, está, están, estaba, estuve, estoy, hay, había, tiene, tenía, tengo, he, ha, has, hemos, fui, parece,
    huele a, suena, me (gusta|gustan|encanta|encantan), le (gusta|gustan|encanta), odio, quiere, por qué, cómo, quién, dónde, cuándo, cuál,
    si, debería, qué (pasa|pasaría) si, me pregunto, ayer, anoche, siempre, a veces, recuerdo, acabo de, ojalá,
    ya (busqué|miré|revisé|tomé|agarré|guardé|cogí|recogí),
    mi (mamá|madre|papá|padre|abuela|abuelo|hermano|hermana|vecino|vecina|hijo|hija|amigo|amiga), alguien, nadie,
    me (da|dan|parece|cae|caen), apesta, apestan, tienen, eran, estaban, sería, fueron, vive, duerme, ladra, nunca he, antes, suele,
    hace (frío|calor|mucho), perdí, para no, para que no, así no, mañana (voy|vamos|iré|tengo), (esta|por la) (noche|tarde), el otro día,
    (cada|todos los) (día|días), normalmente, de (pequeño|pequeña|niño|niña),
    vaya (jardín|cocina|perro|salón|casa|baño|garaje|terraza|queso|rata|ratas|olor|susto|lío|desastre), menudo, menuda, pobre, pobrecito,
    pobrecita, tan, necesita, necesitan, se llama, (me|te|le) (encantaría|duele|recuerda|molesta|asusta|asustan), tuviera, tuve,
    tenemos (un|una), vivo, vivimos, soy, eres, somos, dice, dicen, dijo, cuesta,
    mi (prima|primo|tía|tío|mujer|marido|esposa|esposo|novia|novio|jefe|jefa|suegra|gato|gata), mis (padres|hijos|amigos|vecinos|abuelos),
    la gente, los niños, tomé, cogí, agarré, recogí, busqué, miré, revisé, guardé, lancé, tiré, usé, entré, bajé, subí, caminé, esperé,
    acaricié, encontré, escondí, (moví|corrí|huí|salí|abrí|metí|volví), puse, hice, vi, fuimos, iba, iría, habías, casi (me|voy),
    (más tarde|mañana|algún día|otro día|luego lo), la (última|otra|próxima) vez, suelo, solía, solemos, peligroso, peligrosa, arriesgado,
    inútil, error, (buena|gran) idea, tontería, locura, (da|dan|me da) (miedo|pena|asco|pereza), sirve, funciona, ayuda (mucho|poco|a),
    cansa, gasta, resulta, parecía, puede ser, debe ser, me gustaba, divertido, aburrido, todo el mundo, viene, él, ellos,
    ya (he|fui|lo hice)
questions = qué, por qué, para qué, cómo, quién, quiénes, dónde, adónde, cuándo, cuál, cuáles, cuánto, cuánta, cuántos, cuántas, es, son,
    está, están, hay, sería, será, era, he, ha, hemos, debería, deberíamos, debo, conviene, (me|nos) conviene, (vale|merece) pena, sirve,
    serviría, funciona, funcionaría, hace falta, pasa algo, acaso, (por qué|cómo) no (puedo|se puede), qué tal, alcanzo, llego a tiempo,
    pierdo, muero
suppositions = si, y si, qué (pasa|pasaría|ocurre|ocurriría|sucede) (si|al), supongamos, supón, suponiendo, imagina, imagínate, imaginemos,
    digamos que, en caso de [que], me pregunto, (estoy|estaba) pensando, pensaba, pensando en, dudo, no sé si,
    (quizá|quizás|tal vez|a lo mejor|igual) (debería|podría|deba|convenga), (crees|cree|piensas|opinas) [que], recomiendas, aconsejas, dijo,
    dice, dicen, (mala|pésima) idea, sería (un error|peligroso|tonto|una locura|arriesgado), hubiera, hubiese, habría, cuando, cada vez que,
    en teoría, hipotéticamente, ojalá
requests = por favor, porfa, porfavor, porfis, xfa, [me|nos] (puedes|podés|podrías|podría usted|puede usted),
    (quieres|te importa|te importaría), por qué no (vas|coges|tomas|buscas), si (puedes|se puede|es posible|no te importa|eres tan amable),
    cuando puedas, te pido que, me (llevas|llevás|llevarías|guías|acompañas) (a|al|hasta|hacia)
permission = [me|nos|lo|la|le] (puedo|podemos|podría|podríamos), [se] puede, se podría, (es|sería) posible, me dejas,
    y si (vamos|probamos|buscamos|miramos), qué tal si, por qué no
oops = ups, uy, quise decir, quería decir, digo, no perdón, mejor dicho, o mejor
corrections = no, perdón, espera, mejor, en realidad, corrijo
choosing = elige, elijo, elegir, escoge, escojo, escoger, selecciona, selecciono, seleccionar

number-0 = cero
number-1 = uno, un, una, primero, primera, primer
number-2 = dos, segundo, segunda, par de
number-3 = tres, tercero, tercera, tercer
number-4 = cuatro, cuarta
number-5 = cinco, quinto, quinta
number-6 = seis, sexto, sexta
number-7 = siete, séptimo, séptima
number-8 = ocho, octavo, octava
number-9 = nueve, noveno, novena
number-10 = diez
number-11 = once
number-12 = doce
number-13 = trece
number-14 = catorce
number-15 = quince
number-16 = dieciséis
number-17 = diecisiete
number-18 = dieciocho
number-19 = diecinueve
number-20 = veinte
number-21 = veintiuno, veintiuna, veintiún
number-22 = veintidós
number-23 = veintitrés
number-24 = veinticuatro
number-25 = veinticinco
number-26 = veintiséis
number-27 = veintisiete
number-28 = veintiocho
number-29 = veintinueve
number-30 = treinta
number-40 = cuarenta
number-50 = cincuenta
number-60 = sesenta
number-70 = setenta
number-80 = ochenta
number-90 = noventa
number-100 = cien

other-verbs = lav(ar|a|e|o|emos), limpi(ar|a|e|o|emos), pint(ar|a|e|o|emos), arregl(ar|a|e), repar(ar|a|e), construir, construye,
    romp(er|e|a|o|amos), quem(ar|a|e), cort(ar|a|e), cocinar, horne(ar|a|e), calentar, calienta, llen(ar|a|e), (secar|seca|seque),
    barr(er|e|a), regar, riega, mezcl(ar|a|e), planch(ar|a|e), empuj(ar|a|e), jal(ar|a|e), pate(ar|a|e), (morder|muerde|muerda), mat(ar|a|e),
    compr(ar|a|e|o|emos), vend(er|e|a|o|amos), pag(ar|a|ue), alquil(ar|a|e), envi(ar|a|e), mand(ar|a|e), escrib(ir|e|a), dibuj(ar|a|e),
    imprim(ir|e|a), plantar, colgar, cuelga, nadar, volar, vuela, manej(ar|a|e), conducir, rob(ar|a|e), prest(ar|a|e), perder, pierde,
    regal(ar|a|e), enterrar, entierra, enchuf(ar|a|e), (contar|cuenta|cuente), medir, pesar, decor(ar|a|e), destruir, destruye,
    imagin(ar|a|e), trabaj(ar|a|e), habl(ar|a|e), llam(ar|a|e), bañar, baña, pein(ar|a|e), pase(ar|a|e), prepar(ar|a|e), tocar,
    escond(er|e|a), infl(ar|a|e), pinch(ar|a|e), coser, cose, vaci(ar|a|e), fregar, friega, trape(ar|a|e), afil(ar|a|e),
    (enc(ender|iende|ienda)|prend(er|e|a)|apag(ar|a|ue)) (luz|luces|tele|radio), añad(ir|e|a), agreg(ar|a|ue), anot(ar|a|e), apunt(ar|a|e),
    recordar, recuérdame, recuerda, reserv(ar|a|e), (pedir|pide|pida), program(ar|a|e), reproducir, reproduce, descarg(ar|a|ue),
    calcul(ar|a|e), cepill(ar|a|e), adopt(ar|a|e), vacun(ar|a|e), fotografi(ar|a|e), amuebl(ar|a|e), remodel(ar|a|e), ventil(ar|a|e),
    aspir(ar|a|e), freír, fríe, servir, sirve, invit(ar|a|e), estudiar, apar(car|ca|que), estacion(ar|a|e), demoler, inund(ar|a|e),
    incendi(ar|a|e),
    ((encender|enciende|encienda|prender|prende|activar|activa)|(apagar|apaga|apague|desactivar|desactiva)|(poner|pon|pone|ponga|ponme)|subir|sube|bajar|baja|quita|usa|usar) (tele|televisor|televisión|tv|radio|música|alarma|despertador|temporizador|calefacción|aire|ventilador|lavadora|secadora|lavavajillas|lavaplatos|horno|impresora|aspiradora|cafetera),
    ((poner|pon|pone|ponga|ponme)|sube|baja|ajusta) ... (grados|por ciento),
    (subir|sube|bajar|baja|abrir|abre|cierra|corre|correr) (persiana|persianas|toldo|brillo|temperatura|termostato|luces|luz),
    (abrir|abre|cerrar|cierra) puerta (de|del) garaje, (revisar|revisa|lee|leer|abre|busca) (mi|mis) (correo|correos|mensajes|agenda),
    (buscar|busca) en (internet|Google|YouTube), (sacar|saca|bajar|baja|tirar|tira) basura, (sacar|saca) (a|al) (perro|perra),
    (tocar|toca|toque) (guitarra|piano|timbre|canción), (poner|pon|recoger|recoge|quita|cubre) mesa, (tirar|tira) de cadena,
    (lanzar|lanza|tirar|tira|echa) (dado|dados|moneda), (tomar|toma|sacar|saca) (foto|fotos|nota|asiento|ducha|baño), toma ya, levántate,
    levantarse, levantarme, (pasar|pasa) (aspiradora|escoba|fregona|mopa), (hacer|haz) (cama|compra|colada|cena|comida|deberes),
    orden(ar|a) alfabéticamente, dom(ar|a), adiestr(ar|a), entren(ar|a), pul(ir|e), lustr(ar|a), pod(ar|a), tend(er|ed), tiende, teñir, tiñe,
    desinfect(ar|a), sacud(ir|e), ilumin(ar|a), subast(ar|a), don(ar|a), bloque(ar|a) número
other-words = casa, calle, coma, goma, loma, cola, ola, sola, mala, ala, bala, pala, masa, misa, mesa, cara, copa, sopa, ropa, pato, pata,
    plato, gato, rato, dato, perra, pero, cerro, beso, peso, hueso, suelo, piso, techo, pared, puerta, ventana, llave, llaves, luz, lámpara,
    día, noche, tiempo, clima, música, canción, chiste, nombre, vida, comida, pizza, café, agua, hambre, sueño, miedo, frío, calor, bonito,
    bonita, lindo, linda, feo, fea, grande, pequeño, sucio, sucia, nada, algo, corte, porte, parte, suerte, muerte, peste, año, daño, paño,
    vecina, piscina, bocina, cuerpo, cuenta, venta, lenta, mente, papa, capa, napa, hoy, mañana, hora, jajaja, lista, receta, foto, película,
    libro, carta, taxi, autobús, tren, dinero, precio, fútbol, leche, vino, cerveza, cena, desayuno, tienda, mercado, supermercado, playa,
    parque, cine, escuela, luna, sol, gata, grados, grado, Alexa, Siri, Google, persianas, termostato, dados, moneda, cadena, pimienta,
    noticias, wifi

word-order = adjectives after
elisions = { "" }
endings = s, es, n, d, e, emos
pronoun-endings = lo, la, los, las, le, les, me, te, se, nos, selo, sela, selos, selas, melo, mela, melos, melas, telo,
    tela, telos, telas
adverb-endings = mente, ando, iendo
past-endings = ó, aba, abas, aban, aste, iste, aron, ieron, ría, rías, ara, iera
respellings = { "" }
sounds = ch: ch, ll: y, qu: k, ce: se, ci: si, ge: je, gi: ji, gue: ge, gui: gi, c: k, q: k, z: s, v: b, h:, x: s,
    w: u, rr: r
keyboard = qwertyuiop, asdfghjklñ, zxcvbnm

verb-houses = mis casas, lista de casas, (elegir|otra) casa, cambiar de casa
verb-house = usar casa, jugar en casa, (jugar|juega) en mi (piso|apartamento|departamento)
verb-new-house = nueva casa, casa nueva, (construir|construye|crear|crea) casa,
    (hacer|haz) casa, (hacer|haz|construir|construye|crear|crea) propia casa
verb-edit-house = editar casa, (edita|modificar|modifica) casa
verb-rename-house = renombrar casa, renombra casa, cambi(ar|a) nombre de casa
verb-delete-house = borrar casa, (borra|eliminar|elimina) casa
