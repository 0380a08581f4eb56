### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-level = hora, (abrir|abre|jugar|juega|empezar|empieza|(ir|ve|vamos) a) hora
verb-take = rescat(ar|a|e|o|emos)
noun-milo = niño, chico, nene, crío, mano de Milo
noun-lantern = linterna, farolillo, quinqué
noun-matches = fósforo, cerillas, cerilla, cerillos, cerillo, caja de (fósforos|cerillas|cerillos)
noun-batteries = pila, baterías, batería
noun-gloves = guante, manoplas
noun-cocoa = cacao, termo, chocolate caliente
noun-teddy = oso, peluche, (oso|osito) de peluche
noun-sledge = trineo
noun-flare = cohete, bengala de socorro
noun-scarf = chalina
