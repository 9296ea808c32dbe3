"""Spanish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="correcto, correcta, correctos, correctamente, exacto, exacta, exactamente, perfecto, perfecta, "
    "perfectamente, excelente, estupendo, genial, fenomenal, efectivamente, en efecto, confirmo, confirmado, "
    "confirmada, así es, así mero, así mismo, eso es, eso mismo, ese es, esa es, es ese, es esa, ese mismo, "
    "esa misma, ese mero, esa mera, el mismo, la misma, es el mío, es la mía, es mi, tal cual, justo, justamente, "
    "está bien, están bien, todo bien, muy bien, me parece bien, quedó bien, me viene bien, me va bien, me sirve, "
    "me funciona, coincide, de acuerdo, por supuesto, desde luego, ándele, ándale, le atinó, sin errores, sin error, "
    "sin cambios, al pie de la letra, cien por ciento, cien por cien, adelante, en orden, lo que dije, lo que le dije",
    soft="bien, va, sale, órale, listo, simón, ya está, eso, venga",
    faults="mal, incorrect*, equivoc*, error*, errón*, al revés, invert*, volte*, cambiad*, falta*, faltó, sobra*, "
    "se comió, se saltó, de más, de menos, casi, corregir*, corrij*, confund*, es otro, es otra, son otros, distint*, "
    "diferente, anterior, antiguo, antigua, viejo, vieja, fallo, falla",
    none="nada, ningún, ninguno, ninguna, ni un, ni una",
    fillers="es, son, está, están, el, la, los, las, mi, mis, me, y, pues, que, de, a, muy, todo, toda, todos, ya, "
    "así, ahora, totalmente, completamente, tiene, anotó, apuntó, anotado, apuntado, escuchó, entendió, dijo, quedó, "
    "queda, suena, parece, ha, has, hay, para, mí, ay, oh, ah, mire, oiga, oye, fíjese, entonces, también, mero, "
    "cambie, mueva",
    pointers="ese, esa, esos, esto, este, lo, le, usted, mío, mía",
    values="número, números, numerito, dato, datos, información",
    courtesies="gracias, muchas gracias, mil gracias, muchísimas gracias, por favor, porfa, señor, señora, señorita, "
    "joven, caballero, muy amable, amable, no hay problema, sin problema, es todo, hasta luego, adiós",
    apologies="perdón, perdona, perdone, disculpe, disculpa, lo siento",
    parts="dígito*, cifra*, letra*, parte, mitad, medio, resto, principio, inicio, final, terminación, lada, prefijo, "
    "clave lada, primer*, últim*, año, mes, el día, hasta ahí, lo demás, los demás",
    doubts="creo, supongo, puede ser, puede que, igual, más o menos, no sé, ni idea, quién sabe, no me acuerdo, "
    "no recuerdo, revisar, checar, verificar, comprobar, para qué, por qué, si usted lo dice, como sea, debería, ojalá",
    changes="mejor, cambiar*, cámbie*, prefiero, otro, otra, nuevo número, en vez, en lugar, cancel*, ya no, use, "
    "ponga*, agreg*, añad*, quit*",
    unheard="repet*, repít*, repit*, otra vez, de nuevo, despacio, más lento, lento, más fuerte, muy rápido, mande, "
    "cómo dijo, cómo dice, qué dijo, cuál dijo, escucha, escucho, escuché, oigo, oí, me oye, entendí, hola, aló, "
    "diga, dígame, sigue ahí, quién habla, al teléfono, en el teléfono, en una llamada, a usted no, mijo, mija, "
    "mi amor, cariño, mamá, papá, hijo, hija, ya voy, ahorita voy, apuntando, anotando",
    asides="persona, humano, agente, asesor*, operador*, supervisor*, gerente, ejecutiv*, hablar con, páse*, "
    "comuníque*, robot, máquina, grabación, espér*, espera, espere, momento, momentito, segundo, segundito, tantito, "
    "déjeme, déjame, permít*, a ver, llamo luego, le marco, colgar, antes, emergencia",
    buts="nada más que, nomás que, solo que, sólo que, menos, sino, sin embargo",
    questions="qué más, cuánto, cuánta, cuántos, cuándo, dónde, cuál, cómo, quién, a qué, me puede decir, "
    "me podría decir, puedo, tienen, me van a, van a, quería saber, quisiera saber, una pregunta",
    times="mañana*, tarde*, noche*, hoy, fin de semana, fines de semana, sábados, domingos, mediodía",
    others="qué sigue, algo más",
)
