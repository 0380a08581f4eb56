### Spanish, written by a language model. Corrections from native speakers are welcome.

campaign-intro = El queso apestoso ha tomado el pueblo, y una rata ha tomado el trono. La alcaldesa manda llamar a su mejor agente, que está de baja, así que vas tú. Limpia cinco barrios: sella cada queso, o acabarás de aperitivo.
    .brief = Cinco barrios. Sella todos los quesos. Ojo con las ratas.
    .gentle = El queso apestoso ha tomado el pueblo, y una rata ha tomado el trono. La alcaldesa manda llamar a su mejor agente, que está de baja, así que vas tú. Limpia cinco barrios: sella cada queso, y las ratas se irán a casa.
campaign-call-out = Llama la alcaldesa, con la nariz tapada. Hoy, un solo barrio: sella todos los quesos, y ojo con las ratas.
    .brief = Sella todos los quesos. Ojo con las ratas.
campaign-heading = { $numbered ->
    [yes] Barrio { $number } de 5: { $district }.
   *[no] { $district }.
}
campaign-district-market = el Mercado del Suero
campaign-district-wharf = el Muelle del Tufillo
campaign-district-drains = las Cloacas Bajas
campaign-district-park = el Parque Boca de Lobo
campaign-district-palace = el Palacio de la Corteza
campaign-scene-market = Los tenderos están debajo de sus puestos, y siguen regateando.
campaign-scene-wharf = Hasta el pescado se ha quejado.
campaign-scene-drains = Era el barrio más apestoso del pueblo, y lleva mal la competencia.
campaign-scene-park = Ha caído la noche, y el farolero también.
campaign-scene-palace = Aquí reina Titus el Desaseado, con tres coronas, todas robadas.
campaign-rule-market = Los pasillos son estrechos, pero los gatitos vuelan sobre los puestos.
campaign-rule-wharf = El viento del { $way } se lleva el tufo, así que por ese lado ningún queso aturde.
campaign-rule-drains = Si una alcantarilla traquetea, al turno siguiente sale una rata lista, salvo que te pongas encima.
campaign-rule-park = Las ratas corren al último ruido: un gatito, o un movimiento de más de 2 casillas.
campaign-sneak = Aquí solo es silencioso un movimiento de 1 o 2 casillas. Di uno, como 2 norte.
campaign-rule-palace = El rey anuncia cada jugada. Mientras vigile, no podrás embolsar: aléjalo de su queso, o derríbale las coronas.
campaign-cleared-market = ¡Sellado, y mercado limpio! Bajo el último queso hay un recibo: Cuarenta toneladas para Su Majestad. Enviar por barco.
    .brief = ¡Mercado limpio!
campaign-cleared-wharf = ¡Sellado, y muelle limpio! Un activista mareado confiesa: solo querían un carril bici, pero una rata enorme pagó por adelantado. Se fue por una alcantarilla.
    .brief = ¡Muelle limpio!
campaign-cleared-drains = ¡Sellado, y las cloacas vuelven a oler a cloaca! Pasa flotando una invitación: Coronación esta noche, tras el parque. Traigan galletas.
    .brief = ¡Cloacas limpias!
campaign-cleared-park = ¡Sellado, y parque limpio! Amanece. Del palacio llega una fanfarria de once matasuegras.
    .brief = ¡Parque limpio!
campaign-won = { $reigning ->
    [yes] ¡Zip! Último queso sellado. Ya nos íbamos, dice el rey Titus, y por una vez no espera un turno.
   *[no] ¡Zip! Último queso sellado, y Titus, a secas, se va en autobús.
} El pueblo respira. Los activistas consiguen su carril bici, y tú una medalla, que la alcaldesa te entrega con un palo muy largo. ¡Ganaste!
    .brief = Último queso sellado, y el pueblo es libre. ¡Ganaste!
campaign-goal = Este es el barrio { $number } de 5, y el Rey Rata espera en el último.
campaign-par = Marca ideal: { $par }.
campaign-glance = Barrio { $number } de 5
campaign-progress = en el barrio { $number }, turno { $turn }
campaign-legend = { $legend }, K el rey, * monumento
campaign-help = Di «monumentos» para oírlos, y ve a cualquiera por su nombre, o con los números 71 a 73. Di «mejoras» para oír las tuyas.

campaign-landmark-fountain = la fuente
    .to = a la fuente
    .by = junto a la fuente
campaign-landmark-carousel = el carrusel
    .to = al carrusel
    .by = junto al carrusel
campaign-landmark-belfry = el campanario
    .to = al campanario
    .by = junto al campanario
campaign-landmark-lighthouse = el faro
    .to = al faro
    .by = junto al faro
campaign-landmark-crane = la grúa
    .to = a la grúa
    .by = junto a la grúa
campaign-landmark-anchor = el ancla
    .to = al ancla
    .by = junto al ancla
campaign-landmark-pump = el pozo
    .to = al pozo
    .by = junto al pozo
campaign-landmark-gargoyle = la gárgola
    .to = a la gárgola
    .by = junto a la gárgola
campaign-landmark-laundry = la lavandería
    .to = a la lavandería
    .by = junto a la lavandería
campaign-landmark-bandstand = el quiosco
    .to = al quiosco
    .by = junto al quiosco
campaign-landmark-statue = la estatua
    .to = a la estatua
    .by = junto a la estatua
campaign-landmark-pond = el estanque
    .to = al estanque
    .by = junto al estanque
campaign-landmark-throne = el trono
    .to = al trono
    .by = junto al trono
campaign-landmark-drawbridge = el puente levadizo
    .to = al puente levadizo
    .by = junto al puente levadizo
campaign-landmark-obelisk = el obelisco
    .to = al obelisco
    .by = junto al obelisco
campaign-about-fountain = Está llena de monedas, y todas pedían lo mismo.
campaign-about-carousel = Los caballitos miran todos para otro lado.
campaign-about-belfry = Hasta las cigüeñas se han mudado.
campaign-about-lighthouse = Antes alejaba a los barcos de las rocas. Ahora, del pueblo.
campaign-about-crane = Descargó el queso, y ha pedido el traslado.
campaign-about-anchor = El barco se fue sin ella.
campaign-about-pump = Da agua en tres espesores.
campaign-about-gargoyle = No siempre tuvo esa cara.
campaign-about-laundry = El cartel dice: Nos rendimos.
campaign-about-bandstand = La sección de viento se niega a tomar aire.
campaign-about-statue = El fundador del pueblo señala noblemente la salida.
campaign-about-pond = Los patos están cabeza abajo, y ahí piensan quedarse.
campaign-about-throne = Una tabla de quesos con un cojín encima.
campaign-about-drawbridge = Se quedó a medias, como casi toda decisión real.
campaign-about-obelisk = Enumera las victorias del rey. Sobra mucho sitio.
campaign-see-landmark = { $cheese ->
    [yes] { $landmark }, con un queso: { $place }.
   *[no] { $landmark }: { $place }.
}
campaign-see-cheese = { $beside ->
    [yes] Queso a tu alcance: { $place }.
   *[no] Queso { FORM($landmark, "by") }: { $place }.
}
campaign-news-cheese = Queso { FORM($landmark, "by") }, a { $distance } casillas { $place }.
campaign-no-landmarks = Solo hay monumentos en los barrios de la campaña. Di «explorar» para oír qué hay aquí.
campaign-refuse-landmark = { $landmark } está en otro barrio. Di «monumentos» para oír los de aquí.

campaign-rattling = Va a salir una rata de la alcantarilla { FORM($landmark, "by") }: { $place }.
    .brief = Traqueteo { FORM($landmark, "by") }: { $place }.
campaign-climbed-out = ¡Clonc! Sale { $names }.
campaign-stood-on = ¡Toc! { $names } te encuentra encima de la alcantarilla, y se va a casa para siempre.
campaign-overheard = Tus pasos resuenan en la oscuridad.
    .brief = Qué ruido.
campaign-noise = El último ruido: { $place }.

campaign-king = el rey { $name }
campaign-decree-sit = Nos sentaremos junto a nuestro queso, dice el rey, hasta que un plebeyo se acerque a 5 casillas.
    .brief = El rey seguirá sentado.
campaign-decree-leap = ¡Saltaremos sobre esa misma casilla!, grita el rey, señalando tus pies.
    .brief = ¡El rey saltará a tu casilla!
campaign-decree-summon = Llamaremos a un cortesano, jadea. No le queda aliento para esquivar un gatito.
    .brief = Está sin aliento, y llamará a un cortesano.
campaign-decree-preen = Nos peinaremos los bigotes, jadea. No le queda aliento para esquivar un gatito.
    .brief = Está sin aliento, y no se moverá.
campaign-decree-retire = Volveremos a nuestro queso, dice el rey.
    .brief = El rey volverá a su queso.
campaign-prompt-dodge = Muévete 2 casillas o más, antes de que caiga.
campaign-leapt = ¡Cataplum! Su Majestad ha aterrizado.
    .brief = ¡Cataplum!
campaign-summoned = Llega { $names }, haciendo reverencias.
campaign-uncrowned = { $left ->
    [0] ¡Clinc! La última corona se va rodando. Abdicamos, dice Titus. Digo, abdico.
    [one] ¡Clinc! Vuela una corona. Le queda una, y es de papel.
   *[other] ¡Clinc! Vuela una corona. No le hace gracia. Le quedan { $left }.
}
campaign-sneezed = El rey estornuda, y olvida el mordisco y los planes.
campaign-crowns = { $count ->
    [one] Al rey le queda una corona.
   *[other] El rey tiene { $count } coronas.
}
campaign-about-king = Titus el Desaseado muerde como cualquier rata lista, y cada golpe le cuesta una corona. Salta, descansa y vuelve a su queso. Justo tras un salto, un gatito nunca falla.
campaign-refuse-guarded = El rey está pegado a ese queso. Espera a que salte, o derríbale las coronas.

campaign-offer = Los vecinos, agradecidos, te ofrecen un regalo. Elige uno.
    .brief = Elige uno.
campaign-offered = { $number }, { $upgrade }
campaign-choice-pick = elegir { $upgrade }
campaign-picked = Te llevas { $upgrade }, un caldito y provisiones. Vida: { $health }. Gatitos: { $kitties }.
    .brief = Vida: { $health }. Gatitos: { $kitties }.
campaign-upgrades = También tienes { $upgrades }.
campaign-refuse-unpicked = Este barrio está limpio. Elige un regalo para seguir: { $options }.
campaign-refuse-no-offer = Las mejoras se ofrecen entre los barrios de la campaña.
campaign-refuse-held = Ya lo tienes, y funciona solo. { $upgrade }
campaign-upgrade-skates = los patines
campaign-upgrade-stilts = los zancos
campaign-upgrade-slippers = las pantuflas
campaign-upgrade-catapult = la catapulta
campaign-upgrade-boomerang = el bumerán
campaign-upgrade-fireworks = las bengalas
campaign-upgrade-cactus = el cactus
campaign-upgrade-espresso = el café
campaign-upgrade-tongs = las tenazas
campaign-upgrade-peg = el esparadrapo
campaign-upgrade-sourdough = la masa madre
campaign-upgrade-crackers = las galletas
campaign-effect-skates = Patines: te mueves hasta 4 casillas.
campaign-effect-stilts = Zancos: pasas por encima de casas, quesos y ratas.
campaign-effect-slippers = Pantuflas: las ratas no tan listas solo te notan desde la casilla de al lado.
campaign-effect-catapult = Catapulta: los gatitos vuelan 5 casillas.
campaign-effect-boomerang = Bumerán: el gatito que falla vuelve.
campaign-effect-fireworks = Bengalas: el gatito ataca también a toda rata a 2 casillas o menos de su blanco.
campaign-effect-cactus = Cactus: pegado a tu tapa, despacha a la rata que la muerda.
campaign-effect-espresso = Café: si eliminas una rata, actúas otra vez.
campaign-effect-tongs = Tenazas: embolsas desde 3 casillas, fuera del tufo, y aciertas la mitad de las veces.
campaign-effect-peg = Esparadrapo: los tapones aguantan hasta que selles un queso.
campaign-effect-sourdough = Masa madre: cada queso sellado te da otra baguette.
campaign-effect-crackers = Galletas: cada queso sellado te devuelve un punto de vida.
campaign-helped-boomerang = El gatito vuelve, como si esa fuera la idea.
    .brief = El gatito vuelve.
campaign-helped-espresso = El café hace efecto: ¡actúa otra vez!
    .brief = ¡Actúa otra vez!
campaign-helped-sourdough = Crece otra baguette, ya dura.
    .brief = Otra baguette.
campaign-helped-crackers = Una galleta te devuelve un punto de vida.
    .brief = Un punto de vida más.
campaign-pricked = Un bocado de cactus, y adiós, { $names }.
campaign-dazzled = Las bengalas se llevan a { $names }.
