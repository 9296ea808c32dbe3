"""Portuguese."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="isso, isso mesmo, é isso, isso aí, certo, certa, certinho, certinha, certíssimo, correto, correta, "
    "correcto, corretíssimo, exato, exacto, exatamente, exactamente, perfeito, perfeita, perfeitamente, ótimo, "
    "óptimo, excelente, confirmo, confirmado, confere, bate, positivo, com certeza, sem dúvida, é esse, é essa, "
    "é este, esse mesmo, essa mesma, é o meu, é meu, direitinho, está bem, está bom, pode confirmar, pode seguir, "
    "sem erro, sem erros",
    soft="bom, boa, legal, joia, show, pronto, tá",
    faults="errad*, erro, erros, errou, errei, incorre*, engan*, troc*, invert*, ao contrário, falt*, sobr*, a mais, "
    "a menos, quase, corrig*, antig*, velho, diferente, é outro, é outra, mal",
    none="nada, nenhum, nenhuma",
    fillers="está, estão, são, o, a, os, meu, minha, me, eu, de, tudo, muito, mesmo, aí, assim, então, ah, ih, opa, "
    "pois, agora, ficou, anotou, anotado, tem, há, pra, para, mim, totalmente, né, viu",
    pointers="esse, essa, este, esta, ele, ela, você",
    values="número, dados, informação",
    courtesies="obrigado, obrigada, muito obrigado, muito obrigada, brigado, brigada, valeu, por favor, se faz favor, "
    "senhor, senhora, moça, moço, sem problema, não tem problema, é só isso, tchau",
    apologies="desculpa, desculpe, perdão, foi mal",
    parts="dígito*, algarismo*, letra*, parte, metade, meio, resto, começo, início, final, fim, ddd, indicativo, "
    "primeir*, últim*, ano, mês, o dia, até aí",
    doubts="se, acho, talvez, deve ser, pode ser que, mais ou menos, sei lá, lembro, conferir, verificar, pra que, "
    "para que, por que, porquê, tanto faz",
    changes="melhor, mud*, prefiro, outro, outra, número novo, em vez, cancel*, coloca*, põe, usa, use",
    unheard="repet*, repit*, de novo, outra vez, mais uma vez, devagar, muito rápido, mais alto, como é, falou, "
    "disse, ouv*, escut*, alô, oi, olá, quem fala, no telefone, ao telefone, não é com você, amor, mãe, pai, filho, "
    "filha, já vou, anotando",
    asides="pessoa, humano, atendente, alguém, operador*, supervisor*, gerente, falar com, transfer*, robô, gravação, "
    "peraí, pera, esper*, momento, momentinho, minuto, minutinho, segundo, instante, deixa eu, ligo depois, deslig*, "
    "antes, emergência",
    buts="só que, menos, tirando, no entanto",
    questions="quanto, quanta, quando, onde, qual, como, quem, que horas, vocês, posso, será que, queria saber",
    times="manhã*, tarde*, noite*, hoje, amanhã, fim de semana, sábados, domingos",
    others="mais alguma coisa",
)
