### A small part of Polish, model-written. It has a case and plural forms that no shipped language has.

shoe-already-here = Już jesteś { FORM($room, "locative") }.
shoe-status = { $room }, { $seconds } { $seconds ->
        [one] sekunda
        [few] sekundy
       *[many] sekund
    }, { $hearts } { $hearts ->
        [one] serce
        [few] serca
       *[many] serc
    }.

shoe-room-kitchen = kuchnia
    .locative = w kuchni
shoe-room-living-room = salon
    .locative = w salonie
