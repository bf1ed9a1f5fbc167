"""Spanish, as people type it on both sides of the Atlantic. The notation is in `games.hearing.patterns`.

A verb often carries its subject, so "soy" is among the words for ME and "eres" among those for YOU.
"""

from games.hearing.bear_game.kinds import Role
from games.hearing.bear_game.language import Language, Sense

_SPELLINGS = {
    "que": "q k ke",
    "porque": "xq pq porq xk",
    "por": "x",
    "tambien": "tb tmb tambn",
    "quien": "kien quienes",
    "a el": "al",
    "de el": "del",
    "es": "=",
    "y": "e &",
    "eres": "sos",
    "tu": "vos usted",
    "voto": "boto",
    "votaba": "votó voté",
    "vale": "sí",
    "oso": "osa osito osita 🐻 🧸 bear lobo loba asesino asesina impostor impostora traidor traidora mafia mafioso",
    "osos": "osas lobos asesinos impostores traidores",
    "humano": "humana aldeano aldeana civil",
    "humanos": "humanas aldeanos",
    "sospechoso": "sospechosa sospechosos sospechosas sospechosisimo sospechosisima turbio turbia",
    "mentiroso": "mentirosa mentirosos",
    "raro": "rara raros rarito rarita extrano extrana",
    "callado": "callada callados calladito calladita",
    "un": "una",
    "otro": "otra",
}

_ROLES = {
    Role.GURU: "guru, vidente",
    Role.HEALER: "sanador, sanadora, curandero, curandera, medico, medica, doctor, doctora, healer",
    Role.TWINS: "gemelo, gemela, gemelos, gemelas, mellizo, melliza, mellizos, mellizas, mason, masones",
    Role.ELDER: "anciano, anciana, alcalde, alcaldesa",
    Role.RANGER: "guardabosques, guardabosque, guarda bosques, guardaparques, cazador|cazadora !furtivo|furtiva",
    Role.TRACKER: "rastreador, rastreadora, tracker",
    Role.BEEKEEPER: "apicultor, apicultora, bloqueador, bloqueadora",
    Role.POACHER: "cazador|cazadora? furtivo|furtiva, esbirro",
    Role.PRANKSTER: "bromista, bufon, bufona",
}

_KEYWORDS = """
    humano inocente guru sanador sospechoso sospechosa sospecho sospechas mintiendo mentiroso culpable votar votemos
    voten eliminar confio definitivamente obviamente claramente seguramente investigue protegi
    rastreador apicultor guardabosques
"""
_JOINING = ("creo", "que", "no", "es", "un", "el", "oso", "voto", "por")

_REWRITES = (
    ("100 por_ciento?, por cien|ciento, sin ninguna? duda|dudas, no hay|tengo duda|dudas de? que?, no solo", ""),
    ("si me preguntas|preguntan|preguntais, si quieren|quereis|quieres ganar, si o si, si no me equivoco", ""),
    ("como|ya les|os|te? dije que?, les|os|te digo que, no se &$|pero, creeme|creanme|creedme, ^ si $", ","),
    ("por que no &votamos|echamos|sacamos|eliminamos, y si &votamos|echamos|sacamos|eliminamos", ","),
    ("COMMA no|verdad|cierto|eh ASKING, verdad ASKING", "."),
    ("porque &ASKED", "por que"),
    ("porque &$", "por que"),
    ("pero|aunque|porque, asi que, ya que, por eso, por lo tanto", "."),
    ("sino que?", ","),
    ("^ es|esta claro|obvio|evidente que", ","),
    ("y|entonces &OPENER", ","),
    ("FILLER", ""),
)

_CLASSES = {
    # People
    "ME": "yo, soy, estoy, mi, fui",
    "YOU": "tu, ti, eres, estas, pareces, fuiste",
    "THEM": "ella, el !oso|otro|ROLE|verdadero|falso|mas|malo|ultimo|segundo|culpable|mentiroso|que",
    "A": "un, el, la, los, las, unos, uno|un de los, otro, mi, nuestro",
    "AND": "y a?, ni a?",
    "OR": "o|u a?",
    "NOT": "no, nunca, tampoco, jamas, ni",
    # Verbs
    "IS": "es, esta, era, fue, parece, tiene, debe, puede, ha",
    "BE": """
        es|son|sea|sean|sera|seria|somos, esta|estan|este|anda siendo|actuando?, me? parece|parecen ser?
        se ve, actua como?, tiene|tienen que ser, debe|deben de? ser, puede|podria ser, va a ser
        me? huele|suena a?, tiene pinta|cara de
    """,
    "THINK": """
        yo? creo|pienso|digo|diria|opino|apuesto|sospecho|se|siento|juro a? que, me parece|da que, para mi que?
        estoy seguro|segura|convencido|convencida de? que
    """,
    "OUST": """
        voto|vota|voten|votad|votemos|votamos|votar|votare|votaria|votando|votale|votenle todos? a|por|contra|para?
        echemos|echamos|echen|echad|echar|saquemos|sacamos|saquen|sacad|sacar|expulsemos|expulsen|expulsar a?
        eliminemos|eliminamos|eliminen|eliminad|eliminar|matemos|matamos|maten|matad|matar|linchemos|linchar a?
        votes|voteis a|por|contra, vamos|voy|todos a? por|contra, a por
    """,
    # What one can be called
    "BEAR": """
        A? KIND? oso|osos SPIRIT?, A? KIND? mentiroso|culpable|culpables|farsante, el|la|los malo|mala|malos
        uno|un de ellos, A? falso|falsa ROLE, A? ROLE falso|falsa, A? KIND? POACHER
    """,
    "SPIRIT": "espiritu, espiritual, fantasma",
    "KIND": "otro, ultimo, ultima, segundo, verdadero, maldito, principal, gran",
    "SUS": "A? KIND? mas|demasiado? sospechoso|raro, sus $, mintiendo, fingiendo, demasiado callado, a la defensiva",
    "HUMAN": """
        A? simple? humano|humanos, inocente|inocentes, limpio|limpia, de fiar|confianza, de los buenos|nuestros
        confiable, diciendo la verdad
    """,
    "PICK": "voto|sospechoso|apuesta|candidato|candidata|sospecha",
    "ASKED": "me|lo|le? votas|votaste|acusas|acusaste|dices|dijiste|crees|sospechas|piensas, yo $, a mi $",
    # Roles and their nights
    "TONIGHT": "anoche, esta noche, por|en|durante|toda la noche",
    "GENUINE": "verdadero, verdadera, autentico, autentica, unico, unica, otro",
    "NOTINPLAY": "de el grupo, de profesion, en la vida real",
    "TENT": "su|la|tu? tienda|carpa|casa|cama",
    "LEAVING": """
        salio|saliste|ha_salido &$|TONIGHT|y|de_TENT, se movio|fue &$|TONIGHT|y|de_TENT, dejo|abandono TENT
        dejo rastro|huellas
    """,
    "STAYING": """
        se_quedo|te_quedaste|se_ha_quedado &$|TONIGHT|y|dentro|adentro|durmiendo|en_TENT
        estuvo|durmio en TENT
    """,
    "GIVING": "le|les? deje|di|puse|lleve|mande|he_dejado|he_dado",
    # Words that change nothing
    "FILLER": """
        muy, super, re, tan, bastante, medio, algo &sospechoso|raro, bien &sospechoso|raro, un poco, claramente
        obviamente, definitivamente, seguramente, probablemente, totalmente, realmente, sinceramente, literalmente
        seguro|obvio|claro|fijo que? !de, quizas, quiza, tal vez, a lo mejor, capaz que?, de verdad, en serio, ya, ahora
        casi, para? nada &de|en
        hoy, pues, bueno &$|NAME|yo|THINK|OUST, vale, ok, oye, hola, eh, mmm, jaja, jajaja, jeje, xd, chicos, chicas
        gente, amigos, tio, wey, che, por favor, porfa, entonces, todavia, aun, solo, mejor, esta vez|ronda, de nuevo
    """,
    "GUESS": "quizas, quiza, tal vez, a lo mejor, creo",
    "SURPRISE": "espera, en serio",
    "JOKE": "es|era broma, bromeo, jk",
    # What comes before a statement, and stops it from being the speaker's own
    "OPENER": "yo|tu|ella|es|soy|eres|no|THINK|OUST, el|NAME no? IS",
    "AFRESH": "^ THINK, yo THINK",
    "IF": "si, supongamos, suponiendo, imagina, imaginen, a menos que, en caso, ojala, salvo que, segun",
    "REPORT": """
        dice, dijo, dicen, dijeron, dices, dijiste, dicho, diciendo, decir, decia, cree, creen, crees, creeis, piensa
        piensan, piensas, pensaba, pense, creia, crei, afirma, asegura, insiste, espero, sabia, significa, no digo|dije
    """,
    "QUOTING": "REPORT",
    "QUERY": "por que, quien, como, cuando, cual, donde, el|la|los que, no estoy seguro|segura, no se",
    "DENY": "NOT creo|pienso|me_parece que, dudo que, NOT voy|vamos a, NOT hay que, NOT quiero, NOT me?",
    "NEGATIVE": "NOT, nadie, nada, ninguno, sin",
    "OTHERS": "THEM, oso|osos|alguien, NAME, quiere|quieren|quieres|queria|va|van|vas|iba|hizo|intento|por|tras|de|al",
    "WE": "yo, hay que, vamos a, tenemos que, debemos, deberiamos, propongo, quiero, voy a",
    "OBJECT": "a, por, con, de, en, contra, sobre, para",
    "STOP": "REPORT, QUERY, IF, NEGATIVE",
    # Who is spoken to, and who is spoken of
    "TURNING": """
        YOU|yo|te|por_que|quien|a_quien|de_quien|por_quien|que|cual|como|explica|explicate|dinos|dime|mientes|creo
        crees|confias|sospechas|donde|cuando|puedes|sabes
    """,
    "CALLING": "^, tu, anoche, ayer",
    "SELF": "me, yo, soy, a|de|en|por|contra mi",
    "NAMING": "OBJECT, es, sea, ser, son, fue, que, no, y, o",
    "ALLY": "acuerdo con, gracias",
    "RIGHT": "tiene razon, dijo, dice, murio, esta muerto|muerta|fuera",
    "TRAILING": "IS, quien|el_que|la_que",
    # Questions
    "PREFACE": "y, a, de, por, espera, todos, ustedes, vosotros, tu, dime|dinos|digan|diganme, ayer, a ver, alguien",
    "YESTERDAY": "ayer, anoche, ronda|dia anterior|pasada|pasado",
    "EARLIER": "anteayer, antier, antes de ayer, primer|segundo|tercer dia, primera|segunda ronda, dia 1|2|3|uno|dos",
    "HAIL": "oye|hola|bueno|y|pero|entonces|espera|chicos|gente",
    "INQUIRING": """
        a|de|con|por? quien, cual, cuanto|cuanta|cuantos|cuantas !mas|menos, donde, por que, puedes|puedo|alguien_sabe
        que hago|hacemos|hace|haces|hiciste|pasa|paso|significa|hora, como se|funciona|voto|puedo|hago
        cuando empieza|termina|acaba
    """,
    # Greetings and exclamations, which only look like questions
    "CHATTER": """
        que tal todos|estan|estas|estais? &$|NAME, como estas|estan|estais|andan|va|te_va|les_va todos|todo? &$|NAME
        que onda|hay|pasa &$|NAME, buenas|buenos dias|tardes|noches?, todo bien, hay? alguien ahi|aqui, hay alguien $
        estan|estais? listos|listas, quien sabe $, quien lo diria, ^ y? que|como|no|yo|tu|y|verdad|sabes $
        por que no $, espera $, lol|jajaj|jajajaja|wtf
    """,
}

_SENSES = {
    Sense.ACCUSE: """
        WHO tambien|si? NOT? BE tambien? BEAR|SUS
        &ME|YOU WHO siendo|actuando? BEAR|SUS
        ^ &NAME WHO oso|sospechoso|mentiroso|culpable|sus $
        ^ THINK? NOT? BE BEAR|SUS &$|y
        WHO NOT? nos? miente|mienten|mintio|mientes
        WHO oculta|esconde algo
        WHO mato|se_comio a NAME
        ^ THINK? NOT? BE|fue|ha_sido WHO BEAR? !TRAILING
        ^ THINK? NOT? eres|fuiste &tu WHO BEAR? !TRAILING
        sea|sean WHO !TRAILING
        A? KIND? oso_SPIRIT|oso|osos|culpable|mentiroso|POACHER NOT? BE|eres WHO !TRAILING
        THINK &NAME WHO $
        ^ &NAME WHO COMMA? creo $
        sospecho|desconfio|dudo de WHO
        acuso|culpo|senalo a WHO
        apuesto por WHO
        mi|mis KIND? PICK es|son|va|sera a|para|por|contra? WHO
        &NAME|yo WHO no es|soy|fui|fue $
        ^ no soy|fui &yo WHO
        WHO me da mala espina
        que sospechoso|raro esta|es? &NAME WHO $
    """,
    Sense.URGE: """
        OUST WHO !IS|son
        hay que echarlo|echarla|sacarlo|sacarla|votarlo|votarla|votarle|eliminarlo|eliminarla
        votenlo|votenla|votadlo|votadla|echenlo|echenla|saquenlo|saquenla
        ^ fuera &NAME WHO $
        ^ &NAME WHO fuera|+_1 $
        WHO tiene_que|debe irse|salir|morir|caer
    """,
    Sense.DEFEND: """
        WHO tambien|si? NOT? BE tambien? HUMAN
        &ME|YOU WHO HUMAN
        ^ THINK? NOT? BE HUMAN &$|y
        WHO NOT? dice|digo la verdad
        WHO NOT? me da|inspira confianza
        confio|confien|confiad|confia|confies|creo en WHO
        fio|fien|fieis|fies de WHO
        le? creo|defiendo|apoyo a WHO
        &NAME|THEM WHO NOT? es el|la verdadero|verdadera|autentico|autentica !POACHER ROLE
        &NAME|THEM WHO NOT? es el|la !POACHER ROLE real|verdadero|verdadera
        el|la verdadero|verdadera !POACHER ROLE es &NAME WHO
        dejen|dejad|deja en paz a WHO
        dejen|dejad|deja a WHO en paz
    """,
    Sense.SAME: "^ y? WHO tambien|tampoco $, y WHO tambien $, ^ y? tambien WHO $",
    Sense.OPPOSITE: "^ no a? &NAME WHO $, ^ a? &NAME WHO no|si $",
    Sense.CLAIM: """
        yo? soy yo? el|la|un|su|vuestro|vuestra|uno_de_los|un_de_las|un_de_los? GENUINE? CLAIMED !NOTINPLAY
        el|la GENUINE? CLAIMED soy yo
        ^ aqui el|la|un? CLAIMED !IS
        ^ CLAIMED aqui $
        ^ como CLAIMED
        mi rol|papel|carta es el|la? CLAIMED
        me toco ser? el|la? CLAIMED
    """,
    Sense.SHOWN: "me mostraron|ensenaron|mostro|enseno a WHO",
    Sense.CHECKED: "investigue|revise|comprobe|mire|chequee a WHO, he investigado|revisado|comprobado|mirado a WHO",
    Sense.SEEN: "vi|he_visto a WHO $",
    Sense.PROTECTED: "protegi|cure|he_protegido|he_curado a WHO, anoche salve a WHO, salve a WHO TONIGHT",
    Sense.SAVED: "salve|he_salvado a WHO",
    Sense.TWINNED: """
        ONE es|eres? mi hermano|hermana? TWINS
        mi hermano|hermana? TWINS es ONE !TRAILING
        ONE y? COMMA? yo somos los|las? TWINS
        yo y ONE somos los|las? TWINS
        yo? soy el|la? TWINS de|con &NAME ONE
        somos los|las? TWINS con|COMMA? ONE y|COMMA yo
        somos los|las? TWINS
    """,
    Sense.PAIRED: """
        ONE es el|la otro TWINS? $
        el|la otro TWINS? es ONE !TRAILING
        ONE es mi hermano|hermana|pareja
        mi hermano|hermana|pareja es ONE !TRAILING
        ^ con &NAME ONE $
    """,
    Sense.TRACKED: """
        rastree|he_rastreado a ONE
        segui|he_seguido a ONE TONIGHT
        TONIGHT yo? segui|he_seguido a ONE
        ^^ yo? segui a ONE $$
    """,
    Sense.FOLLOWED: "segui|he_seguido|vigile a ONE !en|con, a ONE lo|la|le segui",
    Sense.LEFT: "ONE NOT? LEAVING, ^|y|que NOT? LEAVING, vi salir a ONE, vi a ONE salir",
    Sense.STAYED: "ONE NOT? STAYING, ^|y|que NOT? STAYING",
    Sense.GAVE_HONEY: """
        GIVING la|mi? miel TONIGHT? a|para|en_TENT_de ONE
        a ONE GIVING la|mi? miel
        GIVING a ONE la|mi? miel
        GIVING la|mi? miel &$|TONIGHT
    """,
    Sense.BLOCKED: "bloquee a ONE, miel fue|es? a|para ONE, se la deje|di a ONE",
    Sense.VISITED: "visite a ONE, elegi a ONE TONIGHT, anoche elegi a ONE",
    Sense.ASK_WHY: """
        por que !IS|NAME_IS|murio|mataron
        por que &NAME WHO me? votaba|vota|acusa|acuso|sospecha|defiende
        por que &NAME_BE_BEAR|BE_NAME
        como lo? sabes
        en que te basas
        explicate|explica|explicanos|explicame
        que pruebas tienes
    """,
    Sense.ASK_SUSPECT: """
        de? quien sospecha &NAME WHO
        quien sospechas|desconfias|crees|piensas|votas|votarias|votaras|vas_a_votar|acusas|dices tu?
        quien sospechan|sospechais|desconfian|creen|creeis|piensan|votan|votais|votamos|van_a_votar|vais_a_votar
        quien es|son|sera el|los|tu oso|osos|sospechoso|POACHER
        quien te|les|os parece
        que opinas|piensas|crees|dices|opinan|opinais|piensan|pensais|creen tu? !de|sobre
        algun|alguna sospechoso|sospecha|idea|pista &$|NAME|de_quien
        ^ ideas|sospechas|sospechoso &ASKING
    """,
    Sense.ASK_ROLE: """
        que|quien eres tu? &$|NAME
        cual|cuales es|son tu|su|sus|vuestro|vuestros rol|papel|roles
        que rol|papel|roles tienes|eres|te_toco|tienen|teneis|son|sois
        dinos|dime|di tu rol|papel
        que? todos|cada_uno? digan|diga|decid|revelen|revelad|digamos todos? su|sus|vuestro|nuestro rol|papel|roles
        ^ NAME? tu? rol|roles &ASKING
        eres tu? A? oso|humano|inocente|ROLE COMMA? &ASKING|NAME_ASKING|o
        quien es|son el|la|los|las !POACHER ROLE &$|NAME
    """,
    Sense.ASK_OPINION: """
        que opinas|piensas|crees|dices|opinan|opinais|piensan|pensais tu|ustedes? de|sobre ONE
        que te|les|os parece &NAME ONE
        como ves|ven|veis a ONE
        ^ NAME? tu? confias|confian|confiais en ONE &$|NAME_$
        te_fias|se_fian|os_fiais|sospechas|sospechais de ONE &ASKING|COMMA_NAME_ASKING
        ^ NAME? tu? le crees a ONE
        ^ NAME? tu? crees|creen|creeis|piensas que ONE BE|miente
        ^ NAME? tu? crees|creen|creeis|piensas que BE ONE
        ^ NAME? alguna|tu? opinion|opiniones de|sobre ONE
        ^ es|sera ONE HUMAN|SUS &ASKING|COMMA_NAME_ASKING
        ^ y &NAME ONE &ASKING
    """,
    Sense.ASK_BALLOT: """
        quien le? votaste|votaron|votasteis|has_votado|han_votado|habeis_votado tu?
        quien votaba|ha_votado ayer? &NAME WHO
        cual fue tu voto
    """,
}

SPANISH = Language(
    code="es",
    spellings=_SPELLINGS,
    keywords=_KEYWORDS,
    joining=_JOINING,
    rewrites=_REWRITES,
    roles=_ROLES,
    classes=_CLASSES,
    senses=_SENSES,
)
