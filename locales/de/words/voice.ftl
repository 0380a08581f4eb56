voice-sleep = nicht mehr zuhören, (hör|höre) nicht mehr zu, (hör|höre) auf zuzuhören, (Mikrofon|Mikro) aus
voice-wake = wieder zuhören, (hör|höre) wieder zu, (Mikrofon|Mikro) an, wach auf, aufwachen
voice-correct = nein ich sagte, nein ich (habe|hab) gesagt, [nein] ich meinte, [nein] das (habe|hab) ich nicht gesagt
voice-insist = ich sagte, ich (habe|hab) gesagt
voice-soundalikes = zwo: 2

voice-prompt = Tipp, rückgängig
voice-lead-ins = der, die, das, [geh|gehe] (in die|ins|in den|zur|zum|nach)
voice-anywhere = sieh dich um, wo bin ich, wiederholen, Hilfe (Befehle|Mikrofon|Speicherung|Barrierefreiheit), (Kopfhörer|lange Pausen) (an|aus)
voice-prompt-shoe = suchen, oben, unten
voice-prompt-dark = schleichen
voice-prompt-dawn = schleichen
voice-prompt-cheese = Norden, Süden, Osten, Westen
voice-prompt-building = Flur, Küche, Wohnzimmer, Schlafzimmer, Bad, Diele
voice-menu = Tagesaufgabe, Übung, neues Haus
voice-building = [der] (Flur|Garten|Keller), [die] (Diele|Küche|Garage), [das] (Wohnzimmer|Esszimmer|Schlafzimmer|Bad|Badezimmer)
voice-shoe = suchen, geh nach (oben|unten), streichle den Hund
voice-ask = ist er (oben|unten)
voice-cases = ist er (oben|unten)
voice-escape = [geh nach] (Norden|Süden|Osten|Westen), versteck dich, mach Lärm
voice-dark = lauschen
voice-dawn = lauschen
voice-cheese = (1|2|3|eins|zwei|drei) nach (Norden|Süden|Osten|Westen), warten, fliehen, wirf ein Kätzchen

voice-model = base
voice-proven = base
voice-weights-base = expected: 121, number: 25, unguessed: 0.9
voice-weights-small = { "" }
