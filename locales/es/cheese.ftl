### Spanish, written by a language model. Corrections from native speakers are welcome.

cheese-title = Roba el queso
cheese-blurb = burla a ratas gigantes en una cuadrícula
cheese-mode-normal = normal
cheese-mode-easy = fácil
cheese-mode-hard = difícil
cheese-mode-classic = clásico
cheese-mode-campaign = campaña
cheese-mode-district = barrio
cheese-score = { $score ->
    [one] un turno
   *[other] { $score } turnos
}
cheese-progress = en el turno { $turn }
cheese-option-size = el ancho del pueblo, de 15 a 99 casillas
cheese-keys = Apunta con las flechas o el teclado numérico, y muévete con Enter. V va al queso, H huye, E espera. B embolsa, L lanza, N son los tapones, T la tapa, G la baguette, M la menta. X explora, R ratas, Q queso, P peligro, O probabilidades, I inventario, C un consejo.
cheese-legend = @ tú, C queso, ~ tufo, R rata lista, r rata no tan lista, # casa, z bolsas, k gatitos, n tapones, t bote de basura, b baguette, p menta

cheese-intro = Unos activistas de muy mala leche han sembrado el pueblo de enormes quesos apestosos, custodiados por Ratas Descomunales. Sella cada uno en una Bolsa Gigante antes de convertirte en su aperitivo.
    .brief = Sella todos los quesos. Ojo con las ratas.
    .gentle = Unos activistas de muy mala leche han sembrado el pueblo de enormes quesos apestosos, custodiados por Ratas Descomunales. Sella cada uno en una Bolsa Gigante, y las ratas se irán a casa.
cheese-won = ¡Zip! Último queso sellado. Las ratas hacen sus maletitas, y el pueblo por fin se atreve a respirar. ¡Ganaste! ¡Queso sí es una victoria!
    .brief = Último queso sellado. ¡Ganaste!
cheese-final-score = Tu resultado: { $score }.
cheese-lost = Eres comida para ratas. El pueblo te recordará cada vez que huela a queso, o sea, siempre.
    .brief = Eres comida para ratas.
    .gentle = Ya son demasiados mordisquitos. Te vas a casa a bañarte, y las ratas se quedan el queso.
cheese-farewell = Dejas el pueblo con la manga en la nariz. Las ratas te dicen adiós con la patita.

cheese-leg = { $count } { $direction }
cheese-place = { $first }, { $second }
cheese-here = aquí mismo
cheese-detour = { $place }, { $steps } pasos rodeando casas
    .brief = { $place }, { $steps } pasos
cheese-square = columna { $column }, fila { $row }
    .to = a la columna { $column }, fila { $row }
cheese-onto = { $place }, donde hay { $supply }

# .to follows "ir".
cheese-noun-cheese = queso
    .to = al queso
cheese-noun-rats = ratas
    .to = a las ratas
cheese-noun-far = lo más lejos posible
cheese-noun-supplies = provisiones
    .to = a las provisiones
cheese-noun-houses = casas
    .to = a las casas
cheese-noun-landmarks = monumentos
    .to = a los monumentos
cheese-noun-row = fila
    .to = a la fila
cheese-noun-column = columna
    .to = a la columna
cheese-noun-bag = bolsas
    .to = a las bolsas
cheese-noun-kitty = gatitos
    .to = a los gatitos
cheese-noun-plug = tapones
    .to = a los tapones
cheese-noun-lid = tapa
    .to = a la tapa
cheese-noun-baguette = baguette
    .to = a la baguette
cheese-noun-mint = menta
    .to = a la menta
cheese-noun-name = { $name }
    .to = a { $name }
# Adjectives agree with "rata", whatever the rat's name.
cheese-rat = { $smart ->
    [yes] { $name }, rata lista
   *[no] { $name }, rata no tan lista
}
    .brief = { $smart ->
        [yes] { $name }, lista
       *[no] { $name }
    }
cheese-you = tú
cheese-house = una casa
cheese-block = un queso
cheese-edge = el límite del pueblo
cheese-street = calle vacía
cheese-trash-can = un bote de basura
cheese-amount-bag = { $count ->
    [one] una bolsa
   *[other] { $count } bolsas
}
cheese-amount-kitty = { $count ->
    [one] un gatito
   *[other] { $count } gatitos
}
cheese-amount-plug = { $count ->
    [one] un par de tapones
   *[other] { $count } pares de tapones
}
cheese-amount-lid = { $count ->
    [one] una tapa que aguanta un mordisco
   *[other] una tapa que aguanta { $count } mordiscos
}
cheese-amount-baguette = { $count ->
    [one] una baguette
   *[other] { $count } baguettes
}
cheese-amount-mint = { $count ->
    [one] una dosis de menta
   *[other] { $count } dosis de menta
}

cheese-town = Estás en { $square }, en un pueblo de { $size } casillas de ancho con { $cheese ->
    [one] un queso
   *[other] { $cheese } quesos
}.
    .brief = { $square }.
cheese-see-rat = { $rat }: { $place }.
cheese-see-biter = { $rat }, a tu lado: { $place }.
cheese-see-fleeing = { $rat }: { $place }, huye { $moves ->
    [one] un turno más
   *[other] { $moves } turnos más
}.
    .brief = { $rat }, huye: { $place }.
cheese-see-far-rats = { $more ->
    [yes] { $count ->
        [one] Hay otra a { $distance } casillas.
       *[other] Hay otras { $count }, a { $distance } o más.
    }
   *[no] { $count ->
        [one] Hay una rata a { $distance } casillas.
       *[other] Hay { $count } ratas, a { $distance } casillas o más.
    }
}
cheese-see-cheese = { $beside ->
    [yes] Queso a tu alcance: { $place }.
   *[no] Queso: { $place }.
}
cheese-see-supply = { $supply }: { $place }.
cheese-see-house = Casa: desde { $from }, hasta { $to }.
cheese-prompt-move = Te toca moverte.
    .brief = Mueves.
cheese-prompt-act = Acción: { $options }.
    .brief = ¿{ $items }?
cheese-option = { $label } es el { $number }
cheese-prompt-idle = Actúa, o sigue tu camino.
    .brief = Sigue.

cheese-toward = { FORM($way, "to") }
cheese-news-biter = A tu lado, { $place }: { $rat }.
    .brief = { $rat }, a tu lado.
cheese-news-reaching = El próximo turno puede alcanzarte { $rat }: { $place }.
    .brief = Amenaza { $rat }: { $place }.
cheese-news-closing = Se acerca { $rat }: { $place }.
    .brief = Viene { $rat }: { $place }.
cheese-news-target = A tiro de gatito, { $place }: { $rat }.
    .brief = A tiro: { $rat }.
cheese-news-lurking = Acecha { $place } { $rat }.
cheese-news-fleeing = Huye { $rat }, { $place }.
cheese-news-more = { $news } Otras cerca: { $count }.
cheese-news-coming = { $count ->
    [one] Viene { $names }, a { $distance } casillas.
   *[other] Vienen { $names }, a { $distance } casillas.
}
cheese-news-in-reach = Queso a tu alcance.
cheese-news-cheese = Queso, a { $distance } casillas { $place }.
    .brief = Queso a { $distance }, { $place }.

cheese-halt-arrived = Avanzas { FORM($way, "to") }.
    .brief = Llegas.
cheese-halt-smell = Avanzas { FORM($way, "to") }, y paras antes del tufo.
    .brief = Tufo delante.
cheese-halt-in-smell = Avanzas { FORM($way, "to") }, y entras en el tufo.
    .brief = En el tufo.
cheese-halt-rat = Avanzas { FORM($way, "to") }. ¡Alerta de rata!
    .brief = ¡Alerta de rata!
cheese-halt-cheese = Avanzas { FORM($way, "to") }, y un nuevo hedor te frena.
    .brief = Te detienes.
cheese-lingered = Esperas { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }{ $stopped ->
        [yes] , y te lo piensas mejor.
       *[no] .
    }
cheese-fled = Corres { FORM($way, "to") }.
cheese-stepped = Avanzas { $place }.
cheese-found = Recoges { $amount }.
    .brief = Recoges { $amount }.
cheese-no-room = Aquí hay repuesto de { $item }, pero no te cabe.

cheese-stunned = { $plugged ->
    [yes] ¡El tufo te aturde, con lavanda y todo!
   *[no] ¡El Tufo Fatal te aturde!
}
    .or1 = ¡El tufo te aturde! Se te rizan las cejas.
    .or2 = ¡El tufo te aturde! Ya hasta lo oyes.
    .or3 = ¡El tufo te aturde! Tus rodillas presentan la renuncia.
    .brief = ¡El tufo te aturde!
cheese-withstood = Aguantas el tufo.
cheese-fumbled = Con el mareo, no llegas a usar nada.
    .brief = Nada usado.
cheese-sealed = ¡Sellado! El aire se aclara un poco. Por sellar: { $left }.
    .or1 = ¡Sellado! Alguien abre una ventana. Por sellar: { $left }.
    .or2 = ¡Sellado! A ti no te la dan con queso. Por sellar: { $left }.
    .brief = ¡Sellado! Por sellar: { $left }.
cheese-torn = ¡Ras! La bolsa se rompe. { $left ->
    [0] Era la última.
    [one] Te queda una.
   *[other] Te quedan { $left }.
}
    .or1 = ¡Ras! El queso se resiste, y la bolsa se rompe. { $left ->
        [0] Era la última.
        [one] Te queda una.
       *[other] Te quedan { $left }.
    }
    .brief = Rota. Bolsas: { $left }.
cheese-guards-left = Cuando te vayas, el siguiente queso atraerá a { $names }.
cheese-bag-blew-in = El viento trae bolsas de repuesto: { $place }.
cheese-appeared = Nuevo queso: { $place }, al cuidado de { $names }. ¡Esos activistas!
    .or1 = Nuevo queso: { $place }, al cuidado de { $names }. ¡Esto no tiene cura!
    .brief = Nuevo queso, con { $names }: { $place }.

cheese-plugged = Tapones puestos. Ah, lavanda. { $left ->
    [0] Eran los últimos.
    [one] Te queda un par.
   *[other] Te quedan { $left } pares.
}
    .or1 = Tapones puestos. El mundo huele a abuela. { $left ->
        [0] Eran los últimos.
        [one] Te queda un par.
       *[other] Te quedan { $left } pares.
    }
    .brief = { $left ->
        [0] Tapones puestos. Eran los últimos.
       *[other] Tapones puestos.
    }
cheese-shielded = Tapa en alto. Casi resulta épico.
    .or1 = Tapa en alto, con cáscara de plátano y todo.
    .brief = Tapa en alto.
cheese-kitty-hit = ¡Bum! Adiós, { $names }.
    .or1 = ¡Bum! { $names } pasó un mal rato. El último.
    .or2 = ¡Bum! De { $names } solo quedan los bigotes.
    .brief = Adiós, { $names }.
    .gentle = ¡Puf! { $names } se va del pueblo para siempre.
cheese-kitty-missed = ¡Fallas! { $names } se agacha, y el gatito se va ofendido.
    .or1 = ¡Fallas! { $names } apenas se chamusca.
    .or2 = ¡Fallas! El gatito ignora a { $names }, como buen gato.
    .brief = No le das a { $names }.
    .gentle = ¡Fallas! El gatito ignora a { $names }, como buen gato.
cheese-kitties-left = { $left ->
    [0] No quedan gatitos.
    [one] Queda un gatito.
   *[other] Quedan { $left } gatitos.
}
cheese-swing-hit = ¡Zas! La baguette manda a { $names } fuera del pueblo. Pan comido.
    .brief = ¡Zas! Adiós, { $names }.
cheese-swing-missed = { $count ->
    [one] { $names } esquiva la baguette y se come las migas.
   *[other] { $names } esquivan la baguette y se comen las migas.
}
    .brief = No aciertas a { $names }.
cheese-sprayed = ¡Menta! { $count ->
    [one] { $names } va a huir, y ya nunca será una rata lista.
   *[other] { $names } van a huir, y ya nunca serán ratas listas.
}
    .brief = Ahuyentas a { $names }.
cheese-spoiled = Las ratas se movieron, así que elige de nuevo.

cheese-pounced = ¡Emboscada! { $names } era una rata lista, y disimulaba.
    .brief = ¡{ $names } es rata lista!
cheese-bitten = { $count ->
    [one] ¡Ayayay! { $names } te muerde.
   *[other] ¡Ayayay! { $names } te muerden.
} { $health ->
    [0] No te quedan puntos de vida.
    [one] Te queda un punto de vida.
   *[other] Te quedan { $health } puntos de vida.
}
    .brief = ¡Mordisco! Vida: { $health }.
cheese-lid-bitten = { $count ->
    [one] ¡Clonc! { $names } muerde la tapa.
   *[other] ¡Clonc! { $names } muerden la tapa.
} { $left ->
    [0] Se hace pedazos.
   *[other] Aguanta { $left } más.
}
    .brief = { $left ->
        [0] Tapa rota.
       *[other] Tapa mordida; aguanta { $left }.
    }
cheese-bite-missed = { $count ->
    [one] { $names } muerde el aire.
   *[other] { $names } muerden el aire.
}
    .brief = Esquivas a { $names }.

cheese-refuse-over = Esta partida ha terminado. Di «reiniciar» para jugar otra.
cheese-refuse-edge = Eso queda fuera del pueblo. Estás en { $square }, y ambas van de 1 a { $size }.
cheese-refuse-occupied = Casilla ocupada, { $place }: { $obstacle }. Di «salidas» para oír qué está libre.
cheese-refuse-far = Eso está a { $distance } casillas, y puedes moverte { $most } como máximo.
cheese-refuse-in-the-way = Algo te corta el paso: { $obstacle }. El rodeo lleva más de { $most } pasos.
cheese-refuse-hemmed-in = El camino está bloqueado. Di «salidas» para oír qué está libre, u ocúpate de las ratas.
cheese-refuse-at-cheese = Ya estás junto al queso. Di «embolsar» para sellarlo.
cheese-refuse-there = Ya estás ahí. Di «esperar» para quedarte.
cheese-refuse-full = Hay { $item } en el pueblo, pero no te cabe más. Gasta algo primero.
cheese-refuse-fetch = No tienes { $item }. El repuesto más cercano: { $place }.
cheese-refuse-none-left = No tienes { $item }, ni hay en el pueblo. Di «inventario» para oír qué te queda.
cheese-refuse-classic = En el modo clásico no hay { $item }. Prueba «lanzar» o «escudo».
cheese-refuse-lid-up = Ya tienes la tapa en alto. Ataca, o sigue tu camino.
cheese-refuse-bag = Para embolsar necesitas un queso al lado. El más cercano: { $place }.
cheese-refuse-range = { $names } está a { $distance } casillas, y { $item ->
    [baguette] la baguette solo llega a
    [mint] la menta solo llega a
   *[kitty] un gatito solo vuela
} { $range }. Acércate, o espera.
cheese-no-supply = En el pueblo no hay { $item } que recoger. Di «inventario» para oír qué tienes.
cheese-no-such-rat = { $names } no está en el pueblo. Di «ratas» para oír quién sí.
cheese-none-such = { $sort ->
        [rat] No hay una rata así. Di «ratas» para oírlas todas.
        [cheese] No hay un queso así. Di «queso» para oírlos todos.
       *[supply] No hay provisiones así. Di «provisiones» para oírlas todas.
    }
cheese-no-rats = No queda ni una rata en el pueblo. ¡Al queso!
cheese-offer-walk = ¿Vas allí?

cheese-choice-go = ir { FORM($goal, "to") }
cheese-choice-move = mover { $place }
cheese-choice-bag = embolsar
cheese-choice-throw = lanzar
cheese-choice-throw-at = lanzar a { $name }
cheese-choice-plug = tapones
cheese-choice-shield = escudo
cheese-choice-swing = golpear
cheese-choice-spray = rociar
cheese-choice-flee = huir
cheese-choice-wait = esperar
cheese-choice-restock = reponer
cheese-choice-scan = explorar

cheese-status = { $health ->
    [one] Un punto de vida
   *[other] { $health } puntos de vida
}, { $cheese ->
    [one] un queso
   *[other] { $cheese } quesos
} por sellar. Turno { $turn }, en { $square }.
cheese-lid-is-up = Tienes la tapa en alto.
cheese-plugs-are-in = Llevas los tapones puestos.
cheese-inventory = Llevas { $amounts }.
cheese-inventory-empty = Solo llevas un ligero tufillo. Di «provisiones» para oír qué hay por ahí.
cheese-goal = Sella todos los quesos del pueblo: ponte junto a uno y di «embolsar». { $cheese ->
    [one] Queda uno
   *[other] Quedan { $cheese }
}, y los activistas pueden traer más.
cheese-map = El norte queda arriba, y estás en { $square }. Para oír el mapa, di «explorar», «casas», o una fila o columna con su número.
cheese-no-houses = No hay casas, solo campo abierto.
cheese-scan-leaves-out = { $landmarks ->
        [yes] Para más, escanea ratas, queso, provisiones, casas o monumentos.
       *[no] Para más, escanea ratas, queso, provisiones o casas.
    }
cheese-ahead = { $direction }: { $clear ->
    [0] { $obstacle }, justo a tu lado
    [one] una casilla libre, y luego { $obstacle }
   *[other] { $clear } casillas libres, y luego { $obstacle }
}.
cheese-exits = En línea recta puedes moverte hasta { $legs }.
cheese-exits-all = Las ocho direcciones están libres para moverte { $most } casillas.
cheese-exits-none = No tienes salida. Ábrete paso: di «opciones» para oír cómo.
cheese-row = { $count ->
    [0] La fila { $number } está vacía.
   *[other] Fila { $number }, por columnas: { $things }.
}
cheese-column = { $count ->
    [0] La columna { $number } está vacía.
   *[other] Columna { $number }, por filas: { $things }.
}
cheese-run = { $length ->
    [1] { $thing } en la { $from }
   *[other] { $thing } de la { $from } a la { $to }
}
cheese-on-square = { $thing }: { $place }.
cheese-preview = { $count ->
    [0] { $place }: sin peligro.
    [one] { $place }: { $names } podría morderte.
   *[other] { $place }: { $names } podrían morderte.
}
cheese-preview-smell = { $count ->
    [0] { $place }: en el tufo.
    [one] { $place }: { $names } podría morderte, en el tufo.
   *[other] { $place }: { $names } podrían morderte, en el tufo.
}
cheese-preview-beside = { $count ->
    [0] { $place }: junto al queso, en el tufo.
    [one] { $place }: { $names } podría morderte, junto al queso, en el tufo.
   *[other] { $place }: { $names } podrían morderte, junto al queso, en el tufo.
}
cheese-about-to-bite = Tras tu acción, cuidado con los dientes de { $names }.
cheese-threats = { $count ->
    [0] Si te quedas aquí este turno, ninguna rata te alcanza.
    [one] Si te quedas aquí este turno, { $names } puede alcanzarte.
   *[other] Si te quedas aquí este turno, { $names } pueden alcanzarte.
}
cheese-threat-smell = El tufo llega a esta casilla.
cheese-all-safe = Todos los movimientos son seguros.
cheese-safe-moves = { $staying ->
    [yes] Quedarte es seguro.
   *[no] Quedarte no es seguro.
} { $count ->
    [0] Ningún movimiento es seguro; este es el menos arriesgado.
    [one] Hay una casilla segura.
   *[other] De { $count } casillas seguras, estas son las más cercanas al queso.
}
cheese-odds-rat = { $rat }: muerde el { $bite } por ciento de las veces, y cae ante un gatito el { $kitty } por ciento.
cheese-odds-baguette = La baguette acierta a cada rata a tu lado el { $chance } por ciento de las veces.
cheese-odds-cheese = { $plugged ->
    [yes] Con los tapones, el tufo aturde el { $stun } por ciento de las veces.
   *[no] El tufo aturde el { $stun } por ciento de las veces.
} Una bolsa sella el { $seal } por ciento.

cheese-about-town = El pueblo mide { $size } casillas por lado. Las columnas se cuentan desde el oeste, y las filas, desde el norte.
cheese-about-cheese = Un limburger del tamaño de un sofá. Si te detienes a 2 casillas o menos, su Tufo Fatal puede aturdirte.
cheese-about-rats = Las Ratas Descomunales avanzan 2 casillas y dan el Mordisco del Ayayay. Las listas te persiguen. Las no tan listas vigilan el queso, salvo que estén disimulando.
cheese-about-rat = { $smart ->
    [yes] Esta rata lee la sección de economía, y te encuentra donde sea.
   *[no] Esta rata va perdiendo una discusión con su propia cola. Ataca a 3 casillas o menos.
}
cheese-wits = { $smart ->
        [yes] { $name } es una rata lista.
       *[no] { $name } no parece una rata lista, pero algunas disimulan.
    }
cheese-about-bag = Una Bolsa Gigante sella un queso a tu lado 7 de cada 10 veces; si no, se rompe. Di «embolsar».
cheese-about-kitty = Un Gatito Explosivo vuela 3 casillas, incluso sobre las casas. Acierta a una rata lista la mitad de las veces, y a una no tan lista, 8 de cada 10. Le quedan seis vidas más. Di «lanzar».
cheese-about-plug = Los Tapones de Lavanda bajan el riesgo de aturdirte del 65 por ciento al 30, solo en tu próximo movimiento. Di «tapones».
cheese-about-lid = La Noble Tapa de Basura baja el acierto de una rata lista del 85 por ciento al 15, y se rompe al tercer mordisco. { $lasting ->
    [yes] Una vez en alto, así se queda.
   *[no] Se queda en alto un turno.
} Di «escudo».
cheese-about-baguette = La Baguette Justiciera lleva tres semanas dura. Sirve para un solo golpe a todas las ratas a tu lado, listas o no, y acierta 3 de cada 4 veces. Di «golpear».
cheese-about-mint = La Niebla de Menta nunca falla. Toda rata a 2 casillas o menos se olvida de morder y huye dos turnos. Además, se les sube a la cabeza: las listas dejan de serlo. Di «rociar».

cheese-help-move = Muévete hasta { $most } casillas, por ejemplo: 2 norte, 1 este. O di «avanzar» para ir al queso, «reponer», «huir» o «esperar». También sirven los números: la distancia y una tecla del teclado numérico, así que 28 es 2 norte.
cheese-help-act = Usa un objeto, o sigue tu camino. { $extras ->
    [yes] Los ataques son embolsar, lanzar y golpear. Las defensas, tapones, escudo y rociar.
   *[no] Los ataques son embolsar y lanzar. Las defensas, tapones y escudo.
} Después muerden las ratas que tengas al lado.
cheese-help-ask = Preguntar es gratis: explorar, ratas, queso, provisiones, casas, peligro, seguro, probabilidades, mirar al norte o fila 5.
cheese-nudge-rats = Piensa primero en las ratas. Di «peligro» para oír cuáles te alcanzan.
cheese-nudge-cheese = El queso no se va a sellar solo. Ve hacia él.
cheese-nudge-kit = Notas los bolsillos ligeros. Di «inventario», y luego «provisiones».
cheese-nudge-time = No moverse también es una estrategia.
cheese-nudge-nose = Tu nariz merece algo mejor.
cheese-nudge-upgrade = Cualquier regalo sirve. Piensa en qué salió mal la última vez.
cheese-hint-bag = El queso está a tiro de bolsa.
cheese-hint-throw = Hay una rata a { $range } casillas o menos, y un gatito con ganas de volar.
cheese-hint-plug = Tu próximo movimiento puede dejarte junto al queso, así que cuida ya tu nariz.
cheese-hint-shield = La tapa en alto frena casi todos los mordiscos de una rata lista.
cheese-hint-swing = De cerca, la baguette pega más que un gatito.
cheese-hint-spray = La menta ahuyentaría a las ratas cercanas, y las dejaría atontadas.
cheese-hint-dodge = Detente a 4 o 5 casillas de una rata lista. Se pondrá a tiro de gatito sin llegar a alcanzarte.
cheese-hint-lure = Nunca pelees en el tufo. Sal de él, y deja que la rata venga a ti.
cheese-hint-duel = Quédate a 2 casillas o más de donde caerá el rey. Justo tras un salto, ni esquiva un gatito ni vigila su queso.
cheese-hint-tongs = Tus tenazas llegan a 3 casillas, y el tufo solo a 2.
cheese-hint-tiptoe = Moverte 2 casillas no hace ruido, así que las guardianas no se moverán.
cheese-hint-air = Sal del tufo, ponte los tapones y vuelve corriendo.
cheese-hint-pick = Con poca vida, elige algo que te proteja. Si no, saca más partido a los gatitos.
cheese-hint-fetch = Se te acabó algo que necesitas, y hay más en el pueblo.
cheese-hint-approach = Ve al queso más cercano.
cheese-hint-wait = Estás en buen lugar, así que esta vez no hagas nada.
cheese-hint-answer = Yo diría: { $command }. ¿Lo hacemos?

cheese-teach-turn = En cada turno te mueves hasta 3 casillas, se mueven las ratas, usas un objeto y muerden las que tengas al lado. Di el movimiento tal como lo oyes: 2 norte, 1 este. Preguntar es gratis: «¿qué son los tapones?».
cheese-teach-act = Usa un objeto, o sigue andando.
cheese-teach-stun = Aturdirte solo te cuesta la acción.
cheese-teach-bag = «Embolsar» lo sella.
cheese-teach-kitty = «Lanzar» tira un Gatito Explosivo.
cheese-teach-plug = «Tapones» protege tu nariz durante un movimiento.
cheese-teach-lid = { $lasting ->
    [yes] «Escudo» frena a las ratas listas.
   *[no] «Escudo» frena a las ratas listas por un turno.
}
cheese-teach-baguette = «Golpear» gasta tu baguette.
cheese-teach-mint = «Rociar» las espanta con menta, una vez.

cheese-offer = ¿Lo hacemos?
cheese-foresee-bites = Antes tendrías que vértelas con los dientes de { $names }.
cheese-foresee-walk = La caminata se detiene si hay peligro, y empieza así.
cheese-foresee-linger = Las ratas se mueven cada turno, y el peligro cortaría la espera.
cheese-foresee-pass = Eso termina el turno sin gastar nada.
cheese-foresee-bag = Una bolsa sella el { $chance } por ciento de las veces, y te { $left ->
        [one] quedaría una
       *[other] quedarían { $left }
    }.
cheese-foresee-kitty = Un gatito acierta a { $name } el { $chance } por ciento de las veces, y te { $left ->
        [one] quedaría uno
       *[other] quedarían { $left }
    }.
cheese-foresee-plug = Los tapones bajan al { $chance } por ciento el riesgo de aturdirte al moverte, y te { $left ->
        [one] quedaría un par
       *[other] quedarían { $left } pares
    }.
cheese-foresee-lid = Gasta tu acción, y baja el acierto de una rata lista al { $chance } por ciento.
cheese-foresee-baguette = Gasta tu baguette, y acierta a cada rata vecina el { $chance } por ciento de las veces.
cheese-foresee-mint = Gasta tu menta, y huyen todas las ratas a 2 casillas o menos.

cheese-noun-stun = aturdimiento
cheese-term-stun = Si el tufo te aturde, pierdes la acción de ese turno, y las ratas de al lado muerden igual. Luego puedes moverte.
cheese-noun-health = puntos de vida
cheese-term-health = Empiezas con 5 puntos de vida, y cada mordisco te quita uno. Sin ninguno, pierdes. Solo en la campaña se recuperan.
cheese-noun-turn = turno
cheese-term-turn = En un turno te mueves, se mueven las ratas, usas un objeto y muerden las que tengas al lado.
cheese-noun-par = marca ideal
cheese-term-par = Aquí no hay marca ideal. Cuentan los turnos que tardes: cuantos menos, mejor.
cheese-noun-activists = activistas
cheese-term-activists = Nadie los ha visto, ni sabe qué piden. De vez en cuando dejan otro queso.

cheese-glance-health = Vida { $count }
cheese-glance-cheese = { $count ->
        [one] Queda { $count } queso
       *[other] Quedan { $count } quesos
    }
cheese-glance-turn = Turno { $count }

cheese-easy-lesson-1 = Cada lugar se indica en pasos desde donde estás, y preguntar nunca gasta turno. Averigua quién anda por ahí. Di: ratas.
cheese-easy-lesson-2 = Waldo vigila ese queso, así que ve por el otro. El turno empieza con tu movimiento, de hasta 3 casillas. Di: 2 norte, 1 este.
cheese-easy-lesson-3 = Las ratas ya se movieron, y puedes usar un objeto. La tapa en alto frena a las listas. Di: escudo.
cheese-easy-lesson-4 = No hace falta contar casillas. Una caminata dura los turnos necesarios, y se detiene si hay peligro. Di: ir al queso.
cheese-easy-lesson-5 = Una rata a 3 casillas o menos está a tiro de Gatito Explosivo. Di: lanzar.
cheese-easy-lesson-6 = Cada opción tiene un número, que es más rápido. Para seguir andando, di: 1.
cheese-easy-lesson-7 = Un paso más, y el tufo puede aturdirte. Los tapones cubren tu próximo movimiento. Di: tapones.
cheese-easy-lesson-8 = Ahora, a la carga. Di: ir al queso.
cheese-easy-lesson-9 = Estás junto al queso, y sigues en pie. Di: embolsar.

cheese-quip-eat = Antes te comerías el bote de basura. El bote opina lo mismo.
    .or1 = Un bocado de eso, y no te querrían ni las ratas.
cheese-quip-smell = Calcetín viejo, marea baja y un toque de arrepentimiento.
cheese-quip-listen = Garras sobre adoquines, y la risita de un activista. Di «explorar» para oír dónde está todo.
cheese-quip-talk = Las ratas no negocian. Tienen un abogado buenísimo.
cheese-quip-pet = Los gatitos ronronean y hacen tictac. Las ratas prefieren guardar las distancias.
cheese-quip-open = Todas las puertas del pueblo están cerradas, con una toalla mojada en la rendija.
cheese-quip-climb = Eres agente de sanidad, no una ardilla. Da un rodeo.
cheese-quip-punch = ¿A mano limpia, contra eso? Di «lanzar» para usar un gatito.
cheese-quip-push = Es como empujar un sofá tibio. Nada se mueve, y ahora te huelen las manos.
cheese-quip-drop = Mejor consérvalo. A este pueblo ya le sobra basura.
cheese-quip-hide = Te olerían. Di «huir» para correr, o «escudo» para alzar la tapa.
cheese-quip-scream = Gritas, y después toca tomar aire. Grave error.
cheese-quip-dance = Bailas un poco. Una rata levanta un cartel con un 4.
cheese-quip-xyzzy = Una voz cavernosa dice: ¿y queso qué significa?
