"""Portuguese."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="isso, isso mesmo, é isso, isso aí, certo, certa, certinho, certinha, certíssimo, correto, correta, "
    "correcto, corretíssimo, exato, exacto, exatamente, exactamente, perfeito, perfeita, perfeitamente, ótimo, "
    "óptimo, excelente, confirmo, confirmado, confere, bate, positivo, com certeza, sem dúvida, é esse, é essa, "
    "é este, esse mesmo, essa mesma, é o meu, é meu, direitinho, está bem, está bom, pode confirmar, pode seguir, "
    "sem erro, sem erros, esse aí, essa aí, este mesmo, é ele, é ele mesmo, é ela, sou eu, o mesmo, o de sempre, "
    "é a minha, é minha, é sim, tá sim, está sim, isso sim, agora sim, tá certo, tudo certo, certos, corretos, "
    "exatíssimo, perfeitinho, tudo ok, tudo em ordem, tá ok, tá bom, tá ótimo, muito bem, muito bom, direito, "
    "maravilha, maravilhoso, show de bola, top, massa, fantástico, impecável, na mosca, acertou, de primeira, "
    "cem por cento, precisamente, absolutamente, certamente, efetivamente, justamente, nem mais, bateu, batendo, "
    "conferido, coincide, serve, funciona, "
    "pode deixar assim, deixa assim, pode manter, pode usar esse, pode continuar, pode prosseguir, pode salvar, "
    "pode marcar, pode agendar, pode fechar, vamos em frente, todos os dígitos, todos os números, o que eu falei, "
    "o que eu disse, não tem erro nenhum, não há erro nenhum, é o que eu uso",
    soft="bom, boa, legal, joia, show, pronto, tá, okey, blz, tranquilo, firmeza, é é, pois é",
    guesses="acho que sim, creio que sim, penso que sim, parece que sim, acredito que sim",
    faults="errad*, erro, erros, errou, errei, incorre*, engan*, troc*, invert*, ao contrário, falt*, a mais, "
    "a menos, quase, corrig*, antig*, velho, diferente, é outro, é outra, mal, esquec*, pulou, comeu, confund*, "
    "embaralh*, mistur*, nada a ver, brincadeira, brincando, mentira, roubad*, roubaram, perdi, quebr*, desativ*, "
    "bloquead*, anterior, pertence, era, eita, putz, droga, vixe, xi, sobra*, sobrou, errado, errada",
    none="nada, nenhum, nenhuma",
    fillers="está, estão, são, o, a, os, meu, minha, me, de, tudo, muito, mesmo, aí, assim, então, ah, ih, opa, pois, "
    "agora, ficou, anotou, anotado, tem, há, pra, para, mim, totalmente, né, viu, um, uma, as, do, da, no, na, em, "
    "com, por, que, tô, estou, tenho, foi, vai, vai ser, podem, nosso, sempre, ainda, finalmente, dessa vez, "
    "desta vez, realmente, completamente, todo, toda, todinho, bem, aqui, olha, nossa, oh, ó, uai, pô, tchê, hein, "
    "anotadinho, registrado, escreveu, entendeu, pegou, atual, pessoal, de casa, do trabalho, de contato, me ligar, "
    "ligar, me liga, me ligue, ligar pra mim, me chamar, me achar, me acha, me encontra, me encontrar, me contatar, "
    "falar comigo, entrar em contato, de preferência, leu, que eu uso, que uso, de onde, ligando, comigo, "
    "pode me ligar, pode ligar",
    pointers="esse, essa, este, esta, ele, ela, nesse, neste, nele, desse, por esse, lá",
    speakers="eu, a gente, nós, queria, gostaria, preciso, também, aproveitando, e também, e eu",
    listeners="você, cê, tu, o senhor, a senhora",
    values="número, dados, informação, celular, cel, telemóvel, fixo, zap, contato, contacto",
    errands="consulta, agendamento, reserva, marcação, visita, pagamento, compra",
    courtesies="não tem erro, não há erro, não mudou, "
    "não precisa mudar, não precisa mudar nada, não precisa corrigir, "
    "obrigado, obrigada, muito obrigado, muito obrigada, brigado, brigada, valeu, por favor, se faz favor, "
    "senhor, senhora, moça, moço, sem problema, não tem problema, é só isso, tchau, obrigadão, obrigadinho, brigadão, "
    "muitíssimo obrigado, agradeço, grato, grata, pela ajuda, pela atenção, por gentileza, muito gentil, amigo, "
    "amiga, querida, querido, cara, chefe, só isso, era só isso, era isso, mais nada, nada mais, sem problemas, "
    "sem pressa, bom trabalho, tenha um bom dia, até logo, até mais, só pra avisar, graças a deus",
    apologies="desculpa, desculpe, perdão, foi mal",
    parts="dígito*, algarismo*, letra*, parte, metade, meio, resto, começo, início, final, fim, ddd, indicativo, "
    "primeir*, últim*, ano, mês, o dia, até aí",
    doubts="se, acho, talvez, deve ser, pode ser que, mais ou menos, sei lá, lembro, conferir, verificar, pra que, "
    "para que, por que, porquê, tanto faz, provavelmente, não sei, sei não, quem sabe, tem certeza, "
    "não tenho certeza, como você sabe, quem te deu, teoricamente, checar, confirmar antes, esposa, marido, irmã, "
    "irmão",
    swaps="melhor, mud*, prefiro, número novo, em vez, alter*, remarc*, reagend*",
    changes="outro, outra, cancel*, coloca*, põe, usa, use, atualiz*, acrescent*, adicion*",
    unheard="repet*, repit*, de novo, outra vez, mais uma vez, devagar, muito rápido, mais alto, como é, falou, "
    "disse, ouv*, escut*, alô, oi, olá, quem fala, no telefone, ao telefone, não é com você, amor, mãe, pai, filho, "
    "filha, já vou, anotando, pode falar, fala, diga, cortou, cortando, picotando, falhando, caiu a ligação, sinal, "
    "tô aqui, estou aqui, meu bem, benzinho, vó, vô, crianças, quem é, que número, qual número, como assim, soletr*, "
    "ainda estou aqui",
    asides="pessoa, humano, atendente, alguém, operador*, supervisor*, gerente, falar com, transfer*, robô, gravação, "
    "peraí, pera, esper*, momento, momentinho, minuto, minutinho, segundo, instante, deixa eu, ligo depois, deslig*, "
    "antes, emergência",
    buts="só que, menos, tirando, no entanto",
    questions="quanto, quanta, quando, onde, qual, como, quem, que horas, vocês, posso, será que, queria saber, "
    "quantos, quantas, quais, o que, tem como, dá pra, dá para, consigo, vou receber, é possível, uma pergunta, "
    "uma dúvida, queria perguntar, sabe se, sabe dizer",
    times="manhã*, tarde*, noite*, hoje, amanhã, fim de semana, sábados, domingos, qualquer hora, qualquer horário, "
    "o dia todo, anos, há anos, faz anos, durante a semana, horário comercial, cedo, logo, almoço",
    others="mais alguma coisa, outra coisa, e agora, fatura*, boleto*, nota fiscal, recibo*, comprovante*, saldo, "
    "cobran*, cobra, custa*, custo*, preço*, taxa*, desconto*, reembols*, pagar, pix, dinheiro, cartão, seguro, "
    "convênio, garantia, contrato*, plano, sms, mensage*, whatsapp, recado, caixa postal, lembrete*, confirmação, "
    "link, document*, entreg*, encomenda*, pacote*, pedido*, frete, motorista, motoboy, técnico*, médic*, doutor*, "
    "dentista, receita, resultado*, exame*, estacion*, bagage*, loja, abre, abrem, aberto*, fecha, fecham, funcionam, "
    "demora*, prazo*, disponív*, interfone, campainha, portaria, barulho, atendo, ingresso*, é whatsapp, é zap",
    lookalikes="boa pergunta, bom dia, boa tarde, boa noite, até parece, esse é da, esse é do, é da, é do",
)
