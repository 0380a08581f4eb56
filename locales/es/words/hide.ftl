### Spanish, written by a language model. Corrections from native speakers are welcome.

verb-hide = esconder, escond(e|a|o|amos), esconderlo, escóndelo, ocult(ar|a|e|o), ocultarlo, ocúltalo, ponerlo, ponlo, meterlo, mételo,
    (escond(er|e|a|o)|ocult(ar|a|e|o)|poner|pon|pongo|met(er|e|o)|dej(ar|a|o)|guard(ar|a|o)|colo(car|ca|co)) zapato
verb-twist = truco, trucos, (siguiente|próximo|nuevo) truco, cambi(ar|a|e) [de] truco
noun-honest = sin truco, ningún truco, sincero, sincera
noun-fib = mentir, mentiroso, mentirosa
noun-nap = dormido, dormida, dormilón, dormilona
noun-greedy = glotona
noun-proud = vanidoso
noun-two-shoes = ambos zapatos
