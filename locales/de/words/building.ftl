### Was man beim Bauen eines Hauses tippt. Zwölf weitere Raumarten, „keine“ und „fertig“ stehen in house.ftl.

noun-garage = Carport, Doppelgarage
noun-covered-entry = Vordach, Vorbau
noun-foyer = Eingang, Eingangshalle, Eingangsbereich, Foyer, Vorraum, Vorzimmer, Hausflur
noun-powder-room = Klo, WC, Toilette, Toiletten, Gäste (WC|Klo|Toilette), Gästetoilette, Gästebad
noun-living-room = Stube, Wohnstube, Wohnraum, Wohnbereich, Wohn Esszimmer
noun-dining-room = Speisezimmer, Essbereich, Essecke
noun-kitchen = Wohnküche, Kochnische, offene[n] Küche
noun-covered-terrace = Veranda, Sitzplatz
noun-garden = Hof, Innenhof, Vorgarten, Hinterhof
noun-hallway = Gang, Korridor
noun-master-bedroom = Hauptschlafzimmer, Elternzimmer, (Schlafzimmer|Zimmer) Eltern
noun-master-closet = Ankleidezimmer, Ankleideraum
noun-master-bathroom = Elternbadezimmer, Hauptbad
noun-your-bedroom = (mein|meinem|unser|unserem) (Zimmer|Schlafzimmer), meins
noun-your-closet = meine Kleiderkammer
noun-guest-suite = Gastzimmer, Besucherzimmer
noun-common-bathroom = Bad, Bäder, Badezimmer, Duschbad
noun-laundry-room = Waschraum, Hauswirtschaftsraum, Wirtschaftsraum
noun-linen-closet = Wäscheschrank
noun-bedroom = Schlafraum, Schlafräume
noun-conservatory = Gewächshaus
noun-cellar = Kellertreppe, Weinkeller, Waschkeller, Untergeschoss

noun-like-covered-terrace = Balkon, Loggia, Dachterrasse
noun-like-hallway = Treppenhaus, Galerie, Treppenabsatz
noun-like-master-bathroom = Bad en suite, Ensuite [Bad]
noun-like-linen-closet = Schrank, Kleiderschrank, Wandschrank, Einbauschrank, begehbare[r|n|m] (Kleiderschrank|Schrank), Kammer, Garderobe
noun-like-bedroom = Kinderzimmer, Jugendzimmer, Zimmer Kinder
noun-like-playroom = Fitnessraum, Partyraum
noun-like-pantry = Abstellraum, Abstellkammer, Rumpelkammer, Besenkammer, Vorratsraum, Lagerraum
noun-like-workshop = Hobbyraum, Atelier, Schuppen, Nähzimmer
noun-like-laundry-room = Heizungsraum, Heizraum

noun-room = Zimmer, Raum, Räume
noun-for-bedroom = schlafe, schlafen, schläft, Bett, (mein|meine|unser|unsere) (Oma|Opa|Mutter|Vater|Bruder|Schwester|Sohn|Tochter|Kinder)
noun-for-study = arbeite, arbeiten, Schreibtisch, Computer, lesen
noun-for-pantry = Gerümpel, Kram, Krempel, Kisten, Vorräte, lagere, lagern
noun-for-playroom = Spielzeug, Sport, Musik
noun-for-workshop = Werkzeug, basteln, nähen, malen
noun-for-living-room = fernsehen, Fernseher, Sofa
noun-for-laundry-room = Wäsche, waschen, Waschmaschine, bügeln, Heizung
noun-for-dining-room = essen, esse

noun-upward = hoch, rauf, hinauf, nach oben, (zweite|zweiten) (Stock|Etage), Dachgeschoss
noun-downward = runter, hinunter, hinab, nach unten
noun-upstairs = oben, obere[r|n|s], Obergeschoss, (erste|ersten|oberen) (Stock|Etage)
noun-downstairs = unten, untere[r|n|s], Erdgeschoss, Parterre
noun-staircase = Treppe, Treppen, Stiege, Leiter, Wendeltreppe
noun-doorway = Tür, Türen, Durchgang, Terrassentür, Hintertür, Haustür, Zugang
articles = der, die, das, den, dem, ein, eine, einen, einem, einer
noun-definite = der, die, das, den, dem, selbe[n]
noun-indefinite = ein, eine, einen, einem, einer, eigene[m|n|r|s]
noun-another = andere[s|n|r|m], weitere[s|n|r], zweite[s|n|r], dritte[s|n|r], noch (ein|eine|einen), neue[s|n|r]
noun-one-of-them = eins, eines, (eins|eines|eine|einer) davon
noun-several = Bäder, Toiletten, Schlafräume
noun-idle = links, rechts, geradeaus, gegenüber, hinten, vorne, am Ende [Flurs|Gangs], nebenan, daneben, draußen, unter Treppe, von hier [aus], hier,
    Haus, Wohnung, also, äh, ähm, auch, noch, halt, warte, Moment, ach, oder, glaube, so, Art, eher, man, ich (stehe|bin), kommt, komme, aus, raus, hinaus, ab

verb-dead-end = Sackgasse, keine (anderen|weiteren) (Räume|Zimmer|Türen), kein (anderer|weiterer) Raum, (sonst|weiter) (nichts|keine), nichts (mehr|weiter),
    nirgendwohin, nirgendwo [hin], nirgends hin, geht [es] nicht weiter, gehts nicht weiter
verb-done-building = ich bin fertig, wir sind fertig, das ist ganze (Haus|Wohnung)
verb-so-far = bisher, was (habe|hab|haben) (ich|wir) [bisher|bis jetzt|schon], Zusammenfassung, Übersicht, Plan, Karte, Grundriss, lies vor, wie viele Räume, wo bin ich
verb-room-kinds = Raumarten, Arten, welche (Arten|Raumarten) [gibt es]
verb-agreed = ja, genau, richtig, stimmt, passt, ungefähr
verb-denied = nein, nee, nö

verb-not-a-room = (ist|war) kein (Raum|Zimmer), kein (Raum|Zimmer), das ist falsch
verb-meant = ich (meinte|meine|sagte), meinte [ich], gemeint, sondern
verb-instead-of = statt, anstatt, anstelle [von]
verb-forgot = vergessen, fehlt [noch], ach [ja] und
verb-add-room = füge, hinzufügen, hinzu
verb-remove-room = entfern(e|en), entfern, lösch[e|en], streich[e|en], weg mit, es gibt (keine|keinen|kein), (wir haben|ich habe) (keine|keinen|kein)
verb-no-door = (führt|grenzt) nicht
verb-rename-room = benenne, benenn, umbenennen, nenne, nenn
verb-swap-room = ändere, ändern, ersetze, ersetzen
verb-move-room = verschiebe, verschieb, verlege, verleg
verb-retitle = (nenne|nenn) Haus, benenne Haus [um] in, Haus (heißt|soll)
verb-called = namens, genannt, [es] heißt, es soll, heißen, nennen wir (es|ihn|sie), wir nennen (es|ihn|sie), (nenn|nenne) (es|ihn), ich nenne es, Name ist, nennen
verb-back-at = (geh|gehe|gehen wir) zurück (zum|zur|zu|in|ins)

verb-with-room = mit, jeweils mit, samt
verb-onward = (die|der|das) (zum|zur|ins), (die|der|das) (in|auf) (den|die), von (dort|da) [aus], dahinter
verb-leads-to = führt, führen, grenzt [an], hat, haben
verb-off-room = von, vom, durch, hinter
verb-in-room = im
verb-next-to = neben, gegenüber (von|vom|der|dem), bei, beim
verb-between = zwischen, verbinde, verbinden
verb-there-is = es gibt, gibt es, gibts, (es geht|geht es|gehts), geht, (ich habe|wir haben|habe ich|haben wir), (kommt man|man kommt), da (ist|sind), nur
verb-room-is = ist, sind, liegt, liegen
verb-described = wo, weil, in (dem|der) (ich|wir)

verb-visit = spiel[e|en], (spiel|spiele|spielen) (in|im), benutze, öffne, starte
verb-reopen = bearbeite[n], umbauen
