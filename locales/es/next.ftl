next-ask = Ahora prueba «modo { $mode }»: interrogas tú al perro.
next-hunted = Ahora prueba «modo { $mode }»: esta vez él sube.
next-dark = Ahora prueba «modo { $mode }»: otra casa, sin luz, y solo tus oídos.
next-normal = Ahora prueba «modo { $mode }»: más queso y más ratas.
next-campaign = Ahora prueba «modo { $mode }»: cinco barrios y un Rey Rata.
next-hard = Ahora prueba «modo { $mode }», si te sobran dedos en los pies.
next-daily = Ahora prueba «reto diario»: uno nuevo cada día.
next-in-menu = Para pensar más, di { $modes }. «Modos» los enumera todos, y «nueva casa» construye la tuya.
