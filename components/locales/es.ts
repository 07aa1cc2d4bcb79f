// Spanish, machine-translated.
import type { Attribute } from '../../engine/cards.js';
import { LIMITS } from '../../engine/network/limits.js';
import type { ColorName, FillName, ShapeName } from '../cards/traits.js';
import type { Translation } from './translation.js';

const ATTRIBUTES: Record<Attribute, string> = { count: 'Número', color: 'Color', fill: 'Relleno', shape: 'Forma' };

/** Masculine singular, with the plural where it is not made by adding -s. */
const ADJECTIVES: Record<ColorName | FillName, [one: string, many?: string]> = {
  red: ['rojo'],
  orange: ['anaranjado'],
  yellow: ['amarillo'],
  green: ['verde'],
  teal: ['turquesa', 'turquesa'],
  blue: ['azul', 'azules'],
  purple: ['morado'],
  pink: ['rosado'],
  brown: ['marrón', 'marrones'],
  gray: ['gris', 'grises'],
  empty: ['vacío'],
  striped: ['rayado'],
  solid: ['relleno'],
};

const SHAPES: Record<ShapeName, [noun: string, feminine: boolean]> = {
  rectangle: ['rectángulo', false],
  ellipse: ['elipse', true],
  wave: ['onda', true],
  diamond: ['rombo', false],
  oval: ['óvalo', false],
  squiggle: ['garabato', false],
};

function adjective(name: ColorName | FillName, feminine: boolean, count: number): string {
  const [masculine, many] = ADJECTIVES[name];
  const one = feminine ? masculine.replace(/o$/, 'a') : masculine;
  return count === 1 ? one : (many ?? `${one}s`);
}

const plural = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

const DIFFERING = [
  'cambia un solo atributo',
  'cambian dos atributos',
  'cambian tres atributos',
  'cambian los cuatro atributos',
];

// Network repeats some of these words, so that in English it need not download their tables.
const dialog: Translation['dialog'] = {
  close: 'Cerrar',
  transfer: 'Exportar e importar',
  copy: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'El texto está seleccionado. Cópialo desde el menú o con el teclado.',
};

const standard: Translation['standard'] = {
  intro: 'Un set da 10 puntos. Cada segundo cuesta 1, y cada error, 10.',
  score: 'Puntos',
  addCards: 'Añadir',
  finish: 'Terminar',
  added: 'Correcto, no había ningún set. Tres cartas más.',
  stillASet: 'Todavía hay un set en la mesa.',
  noSet: (button) => `No hay ningún set en la mesa. Pulsa «${button}».`,
  noReason: 'El motivo delataría la carta boca abajo.',
  over: 'Fin de la partida.',
  sets: 'Sets',
  wrongClaims: 'Sets erróneos',
  wrongAdds: 'Añadir o Terminar por error',
  hints: 'Pistas',
  lastCard: 'La carta boca abajo era',
  belowZero: 'Es normal acabar en negativo: cada segundo cuesta un punto.',
  review: 'Repasar',
  challengeFriend: 'Retar a alguien',
  enterChallenge: 'Introducir un reto',
  challenge: 'Un reto',
  toBeat: (score) => `Tu rival hizo ${score} puntos con estas cartas. ¿Puedes superarlo?`,
  challengeOutcome: {
    won: (score) => `¡Has superado los ${score} de tu rival!`,
    tied: (score) => `Empate: tu rival también hizo ${score}.`,
    lost: (score) => `Tu rival sigue por delante con ${score}.`,
  },
  challengeFaults: {
    missing: 'Ahí no hay ningún reto. Un código de reto empieza por SET1-.',
    damaged: 'Este reto está cortado o mal escrito. Pide que te lo envíen otra vez.',
    newer: 'Este reto se creó con una versión más reciente del juego.',
    'too-long': 'Ese texto es demasiado largo para ser un reto.',
  },
};

const { close, copy, copied } = dialog;
const { addCards, finish, added, stillASet, over, score, sets, belowZero } = standard;

const es: Translation = {
  core: {
    mode: 'Modo',
    modes: { relaxed: 'Relajado', standard: 'Estándar', verify: 'Verificar', daily: 'Diario', network: 'En red' },
    help: 'Cómo se juega',
    preferences: 'Preferencias',
    cards: 'Cartas',
    card(count, color, fill, shape) {
      const [noun, feminine] = SHAPES[shape];
      return `${plural(count, noun, `${noun}s`)} ${adjective(color, feminine, count)} ${adjective(fill, feminine, count)}`;
    },
    faceDown: 'carta boca abajo',
    covered: 'carta tapada',
    marked: 'parte de un set',
    attributes: ATTRIBUTES,
    broken(attribute, two, one) {
      if (attribute === 'count') return `Número: dos con ${two}, una con ${one}.`;
      if (attribute === 'shape') {
        const [noun, feminine] = SHAPES[one as ShapeName];
        return `Forma: dos ${SHAPES[two as ShapeName][0]}s, ${feminine ? 'una' : 'un'} ${noun}.`;
      }
      // The adjectives agree with "carta".
      return `${ATTRIBUTES[attribute]}: dos ${adjective(two as FillName, true, 2)}, una ${adjective(one as FillName, true, 1)}.`;
    },
    deck: (cards) => `${cards} en el mazo`,
    hint: 'Pista',
    reveal: 'Mostrar',
    newGame: 'Otra partida',
    undo: 'Deshacer',
    clear: 'Quitar la selección',
    retry: 'Reintentar',
    dismiss: 'Descartar',
    set: '¡Set!',
    notSet: 'No es un set.',
    dealt: (names) => `Cartas nuevas: ${names}.`,
    revealed: 'Las cartas marcadas forman un set.',
    newDeal: 'Se han repartido cartas nuevas.',
    undone: 'Has recuperado tu partida.',
    won: '¡Los has encontrado todos!',
    noSetLeft: (inDeck) =>
      inDeck > 0 ? `No queda ningún set, ni con lo que queda en el mazo (${inDeck}).` : 'No queda ningún set.',
    loading: 'Cargando…',
    loadFailed: 'Una parte del juego no se ha cargado. Comprueba tu conexión o recarga la página.',
    cannotSave: 'El juego no puede guardar: el almacenamiento está bloqueado o lleno. Puedes seguir jugando.',
    damaged: 'Algunos datos guardados estaban dañados y se han apartado.',
    newer: 'Algunos datos guardados son de una versión más reciente y se han apartado.',
  },
  challenge: {
    explanation: (score) =>
      `Quien acepte recibe las mismas cartas en el mismo orden y debe superar tus ${score} puntos.`,
    link: 'Enlace',
    copyLink: 'Copiar enlace',
    code: 'Código',
    copyCode: 'Copiar código',
    codeHow: 'Sirve en cualquier copia del juego: elige Estándar y luego «Introducir un reto».',
    linkOrCode: 'Enlace o código',
    accept: 'Aceptar',
  },
  daily: {
    intro: 'Estas doce cartas contienen exactamente seis sets. Encuéntralos todos.',
    found: (sets) => `Llevas ${sets} de 6`,
    foundSets: 'Sets encontrados',
    notFound: 'Por encontrar',
    foundBefore: 'Ya habías encontrado ese set. No pasa nada.',
    today: 'Puzle de hoy',
    solved: 'Los seis en',
    streak: (days) => `Racha: ${plural(days, 'día', 'días')}`,
    tomorrow: 'A medianoche llega un puzle nuevo.',
    yourResult: 'Tu resultado',
    copyResult: 'Copiar resultado',
    shareTitle: (date) => `Set diario ${date}`,
    shareResult: (time, hints) => `6 sets en ${time}, ${hints === 0 ? 'sin pistas' : plural(hints, 'pista', 'pistas')}`,
    secondTry: 'No fue mi primer intento',
  },
  dialog,
  findings: {
    same: (attribute) => `${attribute}: todas iguales.`,
    different: (attribute) => `${attribute}: todas distintas.`,
  },
  help: {
    rule: 'Cada carta tiene cuatro atributos: número, color, relleno y forma. Tres cartas forman un set cuando cada atributo es igual en las tres o distinto en las tres. Pulsa tres cartas para reclamarlas.',
    sets: 'Ejemplos de sets',
    nearMisses: 'Casi, pero no',
    twoAndOne: 'Si puedes decir «dos de esto y una de aquello», no es un set.',
    modes: {
      relaxed:
        'Sin reloj ni puntos. Siempre hay un set en la mesa, y ganas cuando no queda ninguno. «Pista» marca una carta de un set y «Mostrar» marca las tres.',
      standard:
        'Recorre el mazo contra el reloj. Un set da 10 puntos y cada segundo cuesta 1. Si no hay ningún set, pulsa «Añadir», o «Terminar» cuando el mazo esté vacío. Un set erróneo, añadir o terminar por error y una pista cuestan 10 cada uno.',
      verify:
        '¿Es un set o no? Juzga un trío tras otro lo más rápido que puedas. Después verás qué atributos te engañan y podrás practicarlos.',
      daily:
        'Doce cartas contienen exactamente seis sets. Encuéntralos todos. Todo el mundo recibe las mismas cartas en la misma fecha, y cada día seguido alarga tu racha.',
      network:
        'Estándar en una mesa compartida con amigos: quien ve primero un set se lo lleva. Conéctate, únete a una mesa, pulsa «Esperar» y empieza cuando haya suficientes esperando.',
    },
    faceDown: 'La carta boca abajo',
    faceDownHow:
      'La última carta puede repartirse boca abajo, y puedes deducir cuál es. Toma un atributo, por ejemplo el color, y mira todas las cartas visibles. Descarta grupos de tres que sean todas iguales o todas distintas hasta que queden dos. La carta oculta tiene el valor que completa esas dos. (Si numeras los valores 0, 1 y 2, las cartas restantes siempre suman un múltiplo de 3.)',
    keyboard: 'Teclado',
    keys: {
      move: ['Flechas', 'Moverse entre las cartas'],
      press: ['Espacio, Intro', 'Seleccionar una carta o soltarla'],
      cards: [
        'Letras, cifras',
        'Cada carta tiene su tecla, colocada como en la mesa. Puedes mostrarlas en Preferencias.',
      ],
      clear: ['Esc', 'Quitar la selección'],
      pause: ['P', 'Empezar, pausar o continuar'],
      add: ['+', 'Añadir o Terminar'],
      verify: ['← o F, → o J', 'En Verificar: Set, No es un set'],
    },
  },
  hint: {
    marked: (cards) =>
      cards === 1 ? 'La carta marcada es parte de un set.' : 'Las cartas marcadas son parte de un mismo set.',
    noMore: 'No hay más pistas para este set. El resto te toca a ti.',
  },
  kinds: {
    kind: 'Tipo',
    sets: { 'set-1': 'Cambia 1', 'set-2': 'Cambian 2', 'set-3': 'Cambian 3', 'set-4': 'Cambian los 4' },
  },
  network: {
    title: 'Juega con amigos',
    intro: 'Todos ven las mismas cartas. Quien ve primero un set se lo lleva.',
    invited: 'Te han invitado a una mesa. Conéctate para sentarte.',
    server: 'Servidor',
    serverHint: 'Una dirección como 192.168.1.20:8181, o un enlace de invitación.',
    name: 'Nombre',
    password: 'Contraseña',
    guestHint: 'Opcional para invitados. Te permite recuperar tu nombre en otro dispositivo.',
    accountHint: 'Este servidor solo admite cuentas.',
    connect: 'Conectar',
    register: 'Crear cuenta',
    cancel: 'Cancelar',
    connectingTo: (server) => `Conectando con ${server}…`,
    stillTrying: 'El servidor aún no responde. Reintentando…',
    badAddress:
      'Eso no es una dirección de servidor. Escribe una como 192.168.1.20:8181 o pega un enlace de invitación.',
    unreachable: (server) =>
      `No se puede acceder a ${server}. Comprueba la dirección, tu conexión y que el servidor esté en marcha.`,
    insecure: (server) =>
      `Esta página es segura (https) y ${server} no, así que el navegador no se conectará. Abre esa dirección en otra pestaña y juega allí.`,
    replaced: 'Ahora estás jugando en otra ventana.',
    playHere: 'Jugar aquí',
    logOff: 'Desconectar',
    connection: { online: 'Conectado', offline: 'Reconectando…', unavailable: 'Fallo del servidor' },
    outage: {
      offline: 'Se ha perdido la conexión. Reconectando…',
      unavailable: 'La base de datos del servidor no responde. El juego seguirá cuando vuelva.',
    },
    backOnline: 'Conectado de nuevo.',
    lobby: 'Sala',
    greeting: (name) => `Hola, ${name}`,
    tables: 'Mesas',
    pickTable: 'Únete a una mesa o crea una nueva.',
    noTables: 'Aún no hay mesas. Crea una e invita a tus amigos.',
    noMatch: 'Ninguna mesa tiene ese nombre.',
    moreTables: (shown, all) => `Se muestran ${shown} de ${all} mesas. Busca para encontrar las demás.`,
    find: 'Busca una mesa o pega una invitación',
    join: 'Unirse',
    joinTable: (table) => `Unirse a ${table}`,
    full: 'Llena',
    inGame: 'Jugando',
    waitingCount: (waiting, enough) =>
      waiting < enough ? `${waiting} de ${enough} esperando` : `${waiting} esperando`,
    others: (count) => `${count} más`,
    online: (count) => `En línea (${count})`,
    atTable: 'en una mesa',
    seatedAt: (table) => `Tienes un asiento en ${table}.`,
    backToTable: 'Volver a la mesa',
    leaveTable: 'Dejar la mesa',
    myResults: 'Mis resultados',
    noResults: 'Aún no has terminado ninguna partida aquí.',
    newTable: 'Nueva mesa',
    tableName: 'Nombre de la mesa',
    defaultTableName: (name) => `Mesa de ${name}`,
    enough: 'Jugadores necesarios para empezar',
    faceDown: 'Última carta boca abajo',
    inviteOnly: 'Solo con invitación',
    create: 'Crear',
    invite: 'Invitar',
    inviteFriends: 'Invitar a amigos',
    inviteHow: 'Este enlace lleva directamente a tu mesa.',
    inviteLocal:
      'Esta dirección solo funciona en este equipo. Los demás dispositivos necesitan la que el servidor muestra para ellos.',
    inviteLink: 'Enlace de invitación',
    players: 'Jugadores',
    managePlayers: 'Silenciar o expulsar jugadores',
    you: (name) => `${name} (tú)`,
    host: 'anfitrión',
    muted: 'en silencio',
    roles: { active: 'juega', waiting: 'espera', watching: 'mira', away: 'ausente', left: 'se fue' },
    mute: 'Silenciar',
    unmute: 'Reactivar',
    remove: 'Expulsar',
    mutePlayer: (name) => `Silenciar a ${name}`,
    unmutePlayer: (name) => `Reactivar a ${name}`,
    removePlayer: (name) => `Expulsar a ${name}`,
    manageHow:
      'Silenciar oculta los mensajes de alguien, solo para ti. Quien es expulsado por el anfitrión no puede volver con ese nombre.',
    chat: 'Chat',
    message: 'Mensaje',
    send: 'Enviar',
    wait: 'Esperar',
    stopWaiting: 'Dejar de esperar',
    start: 'Empezar partida',
    leaveGame: 'Abandonar',
    nextGame: '¿Jugamos una partida?',
    pressWait: 'Pulsa «Esperar» para decir que quieres jugar.',
    needMore: (count) =>
      count === 1 ? 'Falta que un jugador más pulse «Esperar».' : `Falta que ${count} jugadores más pulsen «Esperar».`,
    canStart: 'Hay suficientes jugadores esperando. Cualquiera puede empezar.',
    watching: 'Estás mirando. Pulsa «Esperar» para jugar la próxima partida.',
    inLine: 'Estás en la cola para la próxima partida.',
    getReady: 'Prepárate',
    go: '¡Ya!',
    cancelled: 'Todos se han ido, así que no hay partida.',
    lastSet: (name) => `Último set: ${name}`,
    tooLate: 'Demasiado tarde: las cartas acababan de cambiar. No cuesta nada.',
    plays: {
      set: (name) => `${name} se ha llevado un set.`,
      'not-set': (name) => `${name} ha reclamado tres cartas que no son un set.`,
      added: (name) => `${name} ha visto que no había ningún set. Tres cartas más.`,
      'wrong-add': (name) => `${name} no ha visto ningún set, pero hay uno.`,
    },
    news: {
      joined: (name) => `${name} se ha sentado.`,
      unseated: (name) => `${name} ha dejado la mesa.`,
      removed: (name) => `El anfitrión ha expulsado a ${name}.`,
      host: (name) => `${name} es ahora el anfitrión.`,
      waiting: (name) => `${name} quiere jugar.`,
      'left-game': (name) => `${name} ha abandonado la partida.`,
    },
    results: 'Resultados',
    youWin: '¡Has ganado!',
    wins: (name) => `¡Gana ${name}!`,
    tie: '¡Empate!',
    abandoned: 'Todos los jugadores han abandonado la partida.',
    player: 'Jugador',
    mistakes: 'Errores',
    leftPlayer: (name) => `${name} (se fue)`,
    leftOver: 'Cartas sobrantes',
    ...{ addCards, finish, added, stillASet, over, score, sets, belowZero, close, copy, copied },
    refusals: {
      'bad-name': `Escribe un nombre de 1 a ${LIMITS.name} caracteres.`,
      'bad-password': `Una contraseña tiene como máximo ${LIMITS.password} caracteres. Una cuenta nueva necesita al menos ${LIMITS.accountPassword}.`,
      'name-in-use':
        'Ese nombre está en uso. Elige otro. Si es tuyo, cierra primero la otra ventana y luego escribe tu contraseña.',
      'wrong-login': 'Nombre o contraseña incorrectos.',
      'bad-token': 'Tu acceso ha caducado. Vuelve a conectarte.',
      'client-too-old': 'Este juego es demasiado antiguo para el servidor. Recarga la página o actualiza el juego.',
      'client-too-new': 'Este juego es demasiado reciente para el servidor. Quien lo administra debe actualizarlo.',
      'rate-limited': 'Ha sido demasiado de golpe. Espera un poco y vuelve a intentarlo.',
      unavailable: 'La base de datos del servidor no responde. Inténtalo de nuevo en un momento.',
      internal: 'Algo ha fallado en el servidor.',
      'bad-table-name': `Escribe un nombre de mesa de 1 a ${LIMITS.tableName} caracteres.`,
      'too-many-tables': 'Demasiadas mesas creadas por ti siguen en uso.',
      'no-such-table': 'Esa mesa ya no existe.',
      'table-full': 'Esa mesa no tiene asientos libres.',
      removed: 'El anfitrión te ha expulsado de esa mesa.',
      'not-seated': 'Ya no tienes asiento en esa mesa.',
      'bad-chat': `Un mensaje tiene como máximo ${LIMITS.chat} caracteres.`,
      'no-such-player': 'Ese jugador ya se ha ido.',
      'already-active': 'Ya estás en la partida.',
      'not-enough-players': 'No hay suficientes jugadores esperando.',
      'game-running': 'Ya hay una partida en curso.',
      'not-active': 'No juegas en esta partida.',
      revoked: 'Quien administra el servidor ha cerrado tu acceso.',
      'origin-not-allowed': 'Ese servidor no admite jugadores desde esta página.',
      'too-many-connections': 'El servidor tiene demasiadas conexiones desde tu red. Inténtalo más tarde.',
      restarting: 'El servidor se está reiniciando. Inténtalo de nuevo en un momento.',
    },
  },
  preferences: {
    looks: 'Aspecto',
    symbols: 'Símbolos',
    symbolSets: { wave: 'Onda', diamond: 'Rombo', classic: 'Clásicos' },
    palette: 'Paleta',
    palettes: { rgb: 'Rojo, verde, azul', colorblind: 'Daltonismo' },
    ownColors: 'Colores propios',
    ownColorsNote: 'Elige tres que distingas bien.',
    sameColors: 'Dos de tus colores son iguales.',
    color: (position) => `Color n.º ${position}`,
    theme: 'Tema',
    themes: { auto: 'Automático', light: 'Claro', dark: 'Oscuro' },
    keyLabels: 'Mostrar teclas',
    rows: 'Filas',
    columns: 'Columnas',
    lastCard: 'Última carta',
    lastCards: { 'face-up': 'Boca arriba', 'face-down': 'Boca abajo' },
    roundLength: 'Tríos por ronda',
    nextGame: 'Una partida empezada se queda como está.',
    general: 'Sonido e idioma',
    sound: 'Sonido',
    volume: 'Volumen',
    lang: 'Idioma',
  },
  records: {
    empty: 'Termina una partida en este modo y tus récords empezarán aquí.',
    played: 'Partidas jugadas',
    inAll: (time) => `${time} en total`,
    bests: { score: 'Mejor puntuación', time: 'Mejor tiempo', accuracy: 'Mejor acierto', pace: 'Mejor mediana' },
    streak: 'Días seguidos',
    longest: (days) => `máximo: ${days}`,
    trends: {
      standard: 'Puntos en las últimas partidas',
      verify: 'Acierto en las últimas rondas',
      daily: 'Tiempo en los últimos puzles',
    },
    noTrend: 'Tras tu segunda partida, un gráfico mostrará la tendencia.',
    verifyRules: 'Las rondas de práctica no baten récords, y un tiempo cuenta a partir del 90 % de acierto.',
    bound: (games) =>
      `Las últimas ${games} partidas se guardan completas. Las anteriores siguen en los totales y los récords.`,
  },
  review: {
    previous: 'Anterior',
    next: 'Siguiente',
    step: (set, sets) => `Set ${set} de ${sets}`,
    took: (time, hinted) => `en ${time}${hinted ? ', con pista' : ''}`,
    yours: 'El tuyo',
    others: (sets) =>
      sets === 0 ? 'Era el único set de la mesa.' : sets === 1 ? 'Había otro set.' : `Había otros ${sets} sets.`,
    blindSpots: 'Lo que se te escapa',
    overlooks: {
      'set-1': `Se te escapan los sets en los que ${DIFFERING[0]}.`,
      'set-2': `Se te escapan los sets en los que ${DIFFERING[1]}.`,
      'set-3': `Se te escapan los sets en los que ${DIFFERING[2]}.`,
      'set-4': `Se te escapan los sets en los que ${DIFFERING[3]}.`,
    },
    none: 'Ves todos los tipos de set más o menos igual de bien.',
    'too-few': 'Hacen falta algunas partidas más para saber qué sets se te escapan.',
    drill: 'Practicarlos en Verificar',
    whenAvailable: (games) =>
      `Cuando podías elegir, en ${games === 1 ? 'tu última partida' : `tus últimas ${games} partidas`}`,
    taken: 'Lo tomaste',
    expected: 'Esperado',
    method:
      'Se cuenta cada vez que un set de ese tipo estaba junto a uno de otro tipo. «Esperado» es cuántas veces lo tomaría alguien que ve todos los sets por igual.',
  },
  standard,
  timed: {
    start: 'Empezar',
    pause: 'Pausa',
    resume: 'Continuar',
    paused: 'En pausa',
    time: 'Tiempo',
    records: 'Récords',
    newBest: '¡Nuevo récord personal!',
    hintsNoRecord: 'Las partidas con pistas no baten récords.',
  },
  transfer: {
    explanation:
      'Guarda tus preferencias y récords en un archivo, o llévalos a otro sitio, a otro navegador o a la extensión. Importar se suma a lo que ya hay.',
    export: 'Exportar',
    import: 'Importar',
    paste: 'Pegar el texto',
    pasteWhy: 'Algunos navegadores cierran la ventana emergente al elegir un archivo. Puedes pegar aquí su texto.',
    fileText: 'Texto del archivo',
    importText: 'Importar texto',
    exported: (file) => `Exportado como ${file}.`,
    imported: (games, preferences) =>
      `Importado: ${plural(games, 'partida nueva', 'partidas nuevas')}${preferences ? ' y tus preferencias' : ''}.`,
    nothingNew: 'Todo lo que hay en este archivo ya está aquí.',
    noRoom:
      'El almacenamiento está bloqueado o lleno y la importación está incompleta. Libera espacio e importa el archivo otra vez.',
    unchanged: 'No se ha cambiado nada.',
    tooLarge: (megabytes) => `Este archivo ocupa más de ${megabytes} MB, y ninguna exportación llega a tanto.`,
    unreadable: 'No se ha podido abrir este archivo.',
    empty: 'Este archivo está vacío.',
    foreign: 'Este archivo no se exportó desde este juego.',
    cutOff: 'Este archivo está cortado: le falta el final.',
    malformed: 'Este archivo está dañado: ya no es JSON válido.',
    newer: 'Este archivo se exportó con una versión más reciente del juego.',
    invalid: (where) => `Este archivo tiene un valor ausente o imposible en ${where}.`,
  },
  verify: {
    intro: (triples) => `${triples} tríos, de uno en uno. ¿Es un set o no? Primero acierta, luego corre.`,
    practiceRound: 'Ronda de práctica',
    practiceIntro: (triples) => `${triples} tríos, con más de los que te cuestan.`,
    controls:
      'Izquierda es set y derecha es no: haz clic en las cartas con ese botón, desliza hacia ese lado o pulsa ← o →.',
    set: 'Set',
    notSet: 'No es un set',
    answered: 'Tríos respondidos',
    progress: (part, whole) => `${part} de ${whole}`,
    right: 'Correcto.',
    wrong: 'Incorrecto.',
    wasSet: 'Era un set.',
    wasNotSet: 'No era un set.',
    accuracy: 'Acierto',
    medianTime: 'Tiempo mediano',
    correct: 'Aciertos',
    nonSets: 'No sets, según el atributo que fallaba',
    several: 'Varios',
    sets: 'Sets, según cuántos atributos cambian',
    accepted: (wrong, count, attribute) =>
      `Aceptaste ${wrong} de ${count} tríos en los que solo fallaba ${attribute === 'shape' ? 'la' : 'el'} ${ATTRIBUTES[attribute].toLowerCase()}.`,
    rejected: (wrong, count, differing) =>
      `Rechazaste ${wrong} de ${count} sets en los que ${DIFFERING[differing - 1]}.`,
    diagnoses: {
      'too-few': 'Hubo muy pocos casos de cada tipo para saber qué te engaña.',
      none: 'En esta ronda no ha aparecido ningún punto débil.',
      scattered: 'Tus errores se reparten entre todos los tipos; prueba a ir más despacio.',
    },
    practice: 'Practicar mis puntos débiles',
    accuracyTrend: 'Acierto en las últimas rondas',
    timeTrend: 'Tiempo mediano en las últimas rondas',
    mistakes: (count) => (count === 1 ? 'Tu único error' : `Tus ${count} errores`),
  },
};

export default es;
