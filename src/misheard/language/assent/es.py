"""Spanish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="correcto, correcta, correctos, correctamente, exacto, exacta, exactamente, perfecto, perfecta, "
    "perfectamente, excelente, estupendo, genial, fenomenal, efectivamente, en efecto, confirmo, confirmado, "
    "confirmada, así es, así mero, así mismo, eso es, eso mismo, ese es, esa es, es ese, es esa, ese mismo, "
    "esa misma, ese mero, esa mera, el mismo, la misma, es el mío, es la mía, es mi, tal cual, justo, justamente, "
    "está bien, están bien, todo bien, muy bien, me parece bien, quedó bien, me viene bien, me va bien, me sirve, "
    "me funciona, coincide, de acuerdo, por supuesto, desde luego, ándele, ándale, le atinó, sin errores, sin error, "
    "sin cambios, al pie de la letra, cien por ciento, cien por cien, adelante, en orden, lo que dije, "
    "lo que le dije, sí es, ese sí, ése, este es, esta es, es este, es esta, el mismito, ese mismito, el de siempre, "
    "el correcto, es el bueno, el mero, mero mero, lo tiene bien, lo anotó bien, lo apuntó bien, lo dijo bien, "
    "anotó bien, escuchó bien, entendió bien, bien anotado, bien apuntado, bien escrito, está perfecto, "
    "todo en orden, todo correcto, correctísimo, perfectísimo, exactísimo, exactito, igualito, clavado, lo clavó, "
    "acertó, ha acertado, le pegó, a la primera, de maravilla, maravilloso, magnífico, fantástico, buenísimo, "
    "bárbaro, chévere, de lujo, súper, padrísimo, ya quedó, así queda, así déjelo, déjelo así, así está, así merito, "
    "definitivamente, sin duda, absolutamente, seguro que sí, por supuesto que sí, sí señor, sí señora, sí señorita, "
    "concuerda, cuadra, conforme, me conviene, me queda bien, suena bien, se oye bien, "
    "no cambie nada, use ese, ponga ese, deje ese, proceda, puede continuar, "
    "podemos seguir, podemos continuar, lo que le di, el que le di, el que le dije, número por número, "
    "todos los dígitos, son míos, es mío, eso mero, ahora sí",
    soft="bien, va, sale, órale, listo, simón, ya está, eso, venga, sipi, sep, sipo, simon, ujú, oki, okis, "
    "va que va, ya",
    guesses="creo que sí, me parece que sí, supongo que sí, pienso que sí, parece que sí, yo creo",
    faults="mal, incorrect*, equivoc*, error*, errón*, al revés, invert*, volte*, cambiad*, falta*, faltó, sobra*, "
    "se comió, se saltó, de más, de menos, casi, corregir*, corrij*, confund*, es otro, es otra, son otros, distint*, "
    "diferente, anterior, antiguo, antigua, viejo, vieja, fallo, falla, cambió, olvidó, olvid*, omiti*, saltó, "
    "cruzad*, revuelt*, falso, nada que ver, para nada, broma, mentira, inútil, robaron, perdí, desconect*, suspend*, "
    "de antes, era, pertenece, chin, híjole, uy, ups, mecachis",
    none="nada, ningún, ninguno, ninguna, ni un, ni una",
    fillers="es, son, está, están, el, la, los, las, mi, mis, me, y, pues, que, de, a, muy, todo, toda, todos, así, "
    "ahora, totalmente, completamente, tiene, anotó, apuntó, anotado, apuntado, escuchó, entendió, dijo, quedó, "
    "queda, suena, parece, ha, has, hay, para, mí, ay, oh, ah, mire, oiga, oye, fíjese, entonces, mero, un, una, del, "
    "al, con, en, por, se, va a, van a, fue, he, han, tienes, anotaste, apuntaste, dijiste, escribió, registrado, "
    "registró, captó, repitió, toditito, todito, completo, siempre, por fin, al fin, esta vez, realmente, sólo ese, "
    "pos, po, che, vaya, wow, ps, tengo, actual, personal, principal, de casa, de trabajo, del trabajo, de contacto, "
    "me pueden, me puede, pueden, puede, localizar, localizarme, me localiza, me localizan, me encuentra, "
    "me encuentran, contactar, contactarme, ubicar, llamar, llamarme, llámeme, llámenme, marcar, marcarme, márqueme, "
    "márquenme, me llaman, me llama, me llamen, me marcan, me marquen, leyó, me leyó, que uso, utilizo, "
    "estoy llamando, le estoy llamando, desde, llamo, se lo dicté, se lo di, se lo dije, conmigo",
    pointers="ese, esa, esos, esto, este, lo, mío, mía, ahí, allí, esas, a ese, en ese, lo que dijo",
    speakers="yo, nosotros, quería, quiero, quisiera, necesito, ocupo, prefiero que, me gustaría, también, además, "
    "aprovechando",
    listeners="usted, ustedes, le, tú, te",
    values="número, números, numerito, dato, datos, información, cel, celu, móvil, fijo, whats, línea",
    errands="cita, citas, reserva, reservación, turno, visita, pago, compra",
    courtesies="no hay error, no hay errores, no hay cambios, no ha cambiado, "
    "no hace falta cambiar nada, no hay que cambiar nada, "
    "gracias, muchas gracias, mil gracias, muchísimas gracias, por favor, porfa, señor, señora, señorita, "
    "joven, caballero, muy amable, amable, no hay problema, sin problema, es todo, hasta luego, adiós, muy amables, "
    "qué amable, se lo agradezco, le agradezco, te agradezco, por su ayuda, por la ayuda, por su atención, "
    "por confirmar, por todo, favor, porfavor, porfis, amigo, amiga, jefe, seño, sería todo, eso es todo, "
    "eso sería todo, nada más, buen día, que tenga buen día, que le vaya bien, igualmente, no hay de qué, "
    "no se preocupe, sin prisa, para que sepa, gracias a dios",
    apologies="perdón, perdona, perdone, disculpe, disculpa, lo siento",
    parts="dígito*, cifra*, letra*, parte, mitad, medio, resto, principio, inicio, final, terminación, lada, prefijo, "
    "clave lada, primer*, últim*, año, mes, el día, hasta ahí, lo demás, los demás",
    doubts="creo, supongo, puede ser, puede que, igual, más o menos, no sé, ni idea, quién sabe, no me acuerdo, "
    "no recuerdo, revisar, checar, verificar, comprobar, para qué, por qué, si usted lo dice, como sea, debería, "
    "ojalá, tal vez, quizá, quizás, a lo mejor, seguramente, no estoy seguro, no estoy segura, cómo sabe, "
    "quién le dio, está seguro, está segura, según, preguntarle, esposa, esposo, marido, herman*, quiero el, "
    "necesito el",
    swaps="mejor, cambiar*, cámbie*, prefiero, nuevo número, en vez, en lugar, actualiz*, modific*, reagend*, mover, "
    "cambie, mueva, moverla, moverlo",
    changes="otro, otra, cancel*, ya no, use, ponga*, agreg*, añad*, quit*, aparte, anote otro",
    unheard="repet*, repít*, repit*, otra vez, de nuevo, despacio, más lento, lento, más fuerte, muy rápido, mande, "
    "cómo dijo, cómo dice, qué dijo, cuál dijo, escucha, escucho, escuché, oigo, oí, me oye, entendí, hola, aló, "
    "diga, dígame, sigue ahí, quién habla, al teléfono, en el teléfono, en una llamada, a usted no, mijo, mija, "
    "mi amor, cariño, mamá, papá, hijo, hija, ya voy, ahorita voy, apuntando, anotando, se cortó, se corta, "
    "entrecort*, no le entiendo, aquí sigo, aquí estoy, le escucho, mi vida, mi cielo, corazón, gordo, gorda, niños, "
    "abuela, qué número, cuál número, qué quiere decir, deletr*",
    asides="persona, humano, agente, asesor*, operador*, supervisor*, gerente, ejecutiv*, hablar con, páse*, "
    "comuníque*, robot, máquina, grabación, espér*, espera, espere, momento, momentito, segundo, segundito, tantito, "
    "déjeme, déjame, permít*, a ver, llamo luego, le marco, colgar, antes, emergencia, luego, al rato, ahorita, "
    "manejando, conduciendo",
    buts="nada más que, nomás que, solo que, sólo que, menos, sino, sin embargo",
    questions="qué más, cuánto, cuánta, cuántos, cuándo, dónde, cuál, cómo, quién, a qué, me puede decir, "
    "me podría decir, puedo, tienen, me van a, quería saber, quisiera saber, una pregunta, cuántas, cuáles, podría, "
    "podrían, me podrían, se puede, hay que, será que, aceptan, me mandan, me envían, me llega, me llegará, sabe si, "
    "quería preguntar, otra pregunta, una duda",
    times="mañana*, tarde*, noche*, hoy, fin de semana, fines de semana, sábados, domingos, mediodía, "
    "a cualquier hora, cuando quiera, cuando guste, cuando quieran, todo el día, años, desde hace años, temprano, "
    "entre semana, pronto, cuanto antes, lo antes posible, toda la vida",
    others="qué sigue, algo más, otra cosa, factura*, recibo*, comprobante*, saldo, cobro*, cobran, cargo, cargos, "
    "costo*, cuesta*, precio*, tarifa*, descuento*, reembolso*, pagar, efectivo, tarjeta*, póliza, garantía, "
    "contrato, mensaje*, sms, whatsapp, buzón, recado, recordatorio*, aviso, avisen, avísenme, confirmación, correo, "
    "enlace, documento*, entrega*, envío, paquete*, pedido*, repartidor*, chofer, técnico*, doctor*, médico, "
    "dentista, receta, resultados, estacionamiento, aparcamiento, mascota*, equipaje, sucursal*, horario*, abren, "
    "cierran, abierto*, atienden, tarda*, demora*, disponib*, timbre, ruido, contesto, ubicad*, ubicación, necesita, "
    "necesitan, tardanza, la espera, boleto*, entradas",
    lookalikes="buena pregunta, buenas tardes, buenos días, buenas noches, sí claro cómo no, es de, es el de, "
    "es la de, ese es de, ese es el de",
)
