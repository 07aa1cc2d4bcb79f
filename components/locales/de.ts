// German, machine-translated.
import type { Attribute } from '../../engine/cards.js';
import { LIMITS } from '../../engine/network/limits.js';
import type { FillName, ShapeName, Trait } from '../cards/traits.js';
import type { ColorName } from '../common/preferences.js';
import type { Translation } from './translation.js';

const ATTRIBUTES: Record<Attribute, string> = { count: 'Anzahl', color: 'Farbe', fill: 'Füllung', shape: 'Form' };

const ADJECTIVES: Record<ColorName | FillName, string> = {
  red: 'rot',
  orange: 'orangefarben',
  yellow: 'gelb',
  green: 'grün',
  teal: 'türkisfarben',
  blue: 'blau',
  purple: 'violett',
  pink: 'rosafarben',
  brown: 'braun',
  gray: 'grau',
  empty: 'leer',
  striped: 'gestreift',
  solid: 'gefüllt',
};

/** The ending is what the noun's gender asks of an adjective in the singular; in the plural it is always -e. */
const SHAPES: Record<ShapeName, [one: string, many: string, ending: string]> = {
  rectangle: ['Rechteck', 'Rechtecke', 'es'],
  ellipse: ['Ellipse', 'Ellipsen', 'e'],
  wave: ['Welle', 'Wellen', 'e'],
  diamond: ['Raute', 'Rauten', 'e'],
  oval: ['Oval', 'Ovale', 'es'],
  squiggle: ['Schnörkel', 'Schnörkel', 'er'],
};

const word = (trait: Trait): string =>
  typeof trait === 'number'
    ? `${trait}`
    : trait in SHAPES
      ? SHAPES[trait as ShapeName][0]
      : ADJECTIVES[trait as FillName].replace('farben', '');

const plural = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

const DIFFERING = [
  'ein Merkmal verschieden ist',
  'zwei Merkmale verschieden sind',
  'drei Merkmale verschieden sind',
  'alle vier Merkmale verschieden sind',
];

const de: Translation = {
  core: {
    mode: 'Modus',
    modes: { relaxed: 'Entspannt', standard: 'Standard', verify: 'Prüfen', daily: 'Täglich', network: 'Netzwerk' },
    help: 'Spielanleitung',
    preferences: 'Einstellungen',
    cards: 'Karten',
    card(count, color, fill, shape) {
      const [one, many, singular] = SHAPES[shape];
      const ending = count === 1 ? singular : 'e';
      return `${count} ${ADJECTIVES[color]}${ending} ${ADJECTIVES[fill]}${ending} ${count === 1 ? one : many}`;
    },
    faceDown: 'verdeckte Karte',
    covered: 'abgedeckte Karte',
    marked: 'Teil eines Sets',
    attributes: ATTRIBUTES,
    broken: (attribute, two, one) =>
      attribute === 'count'
        ? `Anzahl: zwei Karten haben ${plural(two as number, 'Symbol', 'Symbole')}, eine hat ${one}.`
        : `${ATTRIBUTES[attribute]}: zweimal ${word(two)}, einmal ${word(one)}.`,
    deck: (cards) => `${cards} im Stapel`,
    hint: 'Tipp',
    reveal: 'Zeigen',
    newGame: 'Neues Spiel',
    undo: 'Rückgängig',
    clear: 'Auswahl aufheben',
    retry: 'Erneut versuchen',
    reload: 'Neu laden',
    dismiss: 'Ausblenden',
    set: 'Set!',
    notSet: 'Kein Set.',
    dealt: (names) => `Neue Karten: ${names}.`,
    revealed: 'Die markierten Karten sind ein Set.',
    newDeal: 'Neue Karten liegen aus.',
    undone: 'Dein Spiel ist wieder da.',
    won: 'Du hast alle gefunden!',
    sets: (count) => `${count} Sets`,
    noSetLeft: (inDeck) =>
      inDeck > 0 ? `Es gibt kein Set mehr, auch nicht mit dem Rest im Stapel (${inDeck}).` : 'Es gibt kein Set mehr.',
    loading: 'Wird geladen …',
    loadFailed: 'Ein Teil des Spiels wurde nicht geladen. Prüfe deine Verbindung oder lade die Seite neu.',
    cannotSave: 'Das Spiel kann nicht speichern: Der Speicher ist gesperrt oder voll. Du kannst trotzdem spielen.',
    damaged: 'Gespeicherte Daten waren beschädigt und wurden beiseitegelegt.',
    newer:
      'Gespeicherte Daten stammen aus einer neueren Version. Sie bleiben, wie sie sind, und diese Version speichert für sich.',
    variant: 'Variante',
    variants: { classic: 'Klassisch', junior: 'Junior', chain: 'Kette', ultra: 'Ultra' },
    previous: 'aus dem letzten Set',
    tray: 'Letztes Set',
  },
  chain: {
    rule: 'Das letzte Set liegt abseits der anderen Karten. Nach dem ersten braucht jedes Set genau eine Karte aus dem letzten Set und zwei von den anderen.',
    lastSet: 'Das letzte Set',
    link: 'Kette',
    linked: (cards) => (cards === 1 ? 'ein Glied' : cards === 0 ? 'kein Glied' : `${cards} Glieder`),
    noChain: 'Keine Kette.',
    needsOne: (cards) =>
      cards === 0 ? 'Eine Karte muss aus dem letzten Set sein.' : 'Nur eine Karte darf aus dem letzten Set sein.',
    terms: {
      core: {
        noSetLeft: (inDeck) =>
          inDeck > 0
            ? `Die Kette geht nicht weiter, auch nicht mit dem Rest im Stapel (${inDeck}).`
            : 'Die Kette geht nicht weiter.',
      },
      scoring: {
        added: 'Richtig, kein Set passte. Drei weitere Karten.',
        stillASet: 'Es gibt noch ein passendes Set.',
      },
      standard: { noSet: (button) => `Es gibt kein passendes Set. Drücke „${button}“.` },
    },
  },
  challenge: {
    explanation: (score) =>
      `Wer annimmt, bekommt dieselben Karten in derselben Reihenfolge und muss deine ${score} Punkte schlagen.`,
    link: 'Link',
    copyLink: 'Link kopieren',
    code: 'Code',
    copyCode: 'Code kopieren',
    codeHow: 'Er gilt überall, wo es das Spiel gibt: Standard wählen, dann „Herausforderung eingeben“.',
    linkOrCode: 'Link oder Code',
    accept: 'Annehmen',
  },
  daily: {
    intro: 'In diesen zwölf Karten stecken genau sechs Sets. Finde sie alle.',
    found: (sets) => `${sets}/6 gefunden`,
    foundSets: 'Gefundene Sets',
    notFound: 'Noch zu finden',
    foundBefore: 'Dieses Set hast du schon gefunden. Das kostet nichts.',
    today: 'Heutiges Rätsel',
    solved: 'Alle sechs in',
    streak: (days) => `Serie: ${plural(days, 'Tag', 'Tage')}`,
    tomorrow: 'Um Mitternacht kommt ein neues Rätsel.',
    yourResult: 'Dein Ergebnis',
    copyResult: 'Ergebnis kopieren',
    shareTitle: (date) => `Set-Tagesrätsel ${date}`,
    shareResult: (time, hints) => `6 Sets in ${time}, ${hints === 0 ? 'ohne Tipps' : plural(hints, 'Tipp', 'Tipps')}`,
    secondTry: 'Nicht mein erster Versuch',
  },
  dialog: {
    close: 'Schließen',
    transfer: 'Export und Import',
    copy: 'Kopieren',
    copied: 'Kopiert.',
    copyByHand: 'Der Text ist markiert. Kopiere ihn über das Menü oder mit der Tastatur.',
  },
  examples: {
    sets: 'Beispiele für Sets',
    nearMisses: 'Knapp daneben',
    twoAndOne: 'Wenn du „zweimal dies und einmal das“ sagen kannst, ist es kein Set.',
  },
  findings: {
    same: 'alle gleich',
    different: 'alle anders',
    broken: 'zwei und eins',
    why: 'Warum?',
    whyLast: 'Warum war das letzte Set eines?',
    rule: 'In einem Set ist jedes der vier Merkmale überall gleich oder überall anders.',
  },
  help: {
    rule: 'Jede Karte hat vier Merkmale: Anzahl, Farbe, Füllung und Form. Drei Karten sind ein Set, wenn jedes Merkmal auf allen dreien gleich oder auf allen dreien verschieden ist. Wähle drei Karten aus, um sie zu nehmen.',
    modes: {
      relaxed:
        'Keine Uhr, keine Punkte. Es liegt immer ein Set auf dem Tisch, und du gewinnst, wenn keines mehr übrig ist. „Tipp“ markiert eine Karte eines Sets, „Zeigen“ alle drei.',
      standard:
        'Spiele den Stapel gegen die Uhr durch. Ein Set bringt 10 Punkte, jede Sekunde kostet 1. Liegt kein Set aus, drücke „Nachlegen“, oder „Beenden“, wenn der Stapel leer ist. Ein falsches Set, falsches Nachlegen oder Beenden und ein Tipp kosten je 10.',
      verify:
        'Set oder nicht? Beurteile ein Trio nach dem anderen, so schnell du kannst. Danach siehst du, welche Merkmale dich täuschen, und kannst genau diese üben.',
      daily:
        'In zwölf Karten stecken genau sechs Sets. Finde sie alle. Am selben Datum bekommen alle dieselben Karten, und jeder Tag in Folge verlängert deine Serie.',
      network:
        'Standard an einem Tisch mit Freunden: Wer ein Set zuerst sieht, bekommt es. Verbinde dich, setz dich an einen Tisch, drücke „Warten“ und starte, sobald genug warten.',
    },
    faceDown: 'Die verdeckte Karte',
    faceDownHow:
      'Die letzte Karte kann verdeckt ausgelegt werden, und du kannst sie herleiten. Nimm ein Merkmal, etwa die Farbe, und sieh dir alle offenen Karten an. Lass Dreiergruppen weg, die alle gleich oder alle verschieden sind, bis zwei Karten bleiben. Die verdeckte Karte hat den Wert, der diese beiden ergänzt. (Zählt man die Werte als 0, 1 und 2, ergeben die übrigen Karten immer ein Vielfaches von 3.)',
    keyboard: 'Tastatur',
    keys: {
      move: ['Pfeiltasten', 'Zwischen Karten wechseln'],
      press: ['Leertaste, Eingabe', 'Karte auswählen oder abwählen'],
      cards: [
        'Buchstaben, Ziffern',
        'Jede Karte hat eine eigene Taste, angeordnet wie der Tisch. Die Einstellungen können sie anzeigen.',
      ],
      clear: ['Esc', 'Auswahl aufheben'],
      pause: ['P', 'Starten, anhalten oder fortsetzen'],
      add: ['+', 'Nachlegen oder Beenden'],
      verify: ['← oder F, → oder J', 'Beim Prüfen: Set, Kein Set'],
    },
  },
  hint: {
    marked: (cards) =>
      cards === 1 ? 'Die markierte Karte gehört zu einem Set.' : 'Die markierten Karten gehören zum selben Set.',
    noMore: 'Für dieses Set gibt es keinen Tipp mehr. Den Rest findest du selbst.',
  },
  junior: {
    rule: 'Junior hat nur die 27 gefüllten Karten, also gibt es drei Merkmale: Anzahl, Farbe und Form. Drei Karten sind ein Set, wenn jedes davon auf allen dreien gleich oder auf allen dreien verschieden ist. Wähle drei Karten aus, um sie zu nehmen.',
    why: 'In einem Set ist jedes der drei Merkmale überall gleich oder überall verschieden.',
  },
  kinds: {
    kind: 'Art',
    sets: { 'set-1': '1 verschieden', 'set-2': '2 verschieden', 'set-3': '3 verschieden', 'set-4': '4 verschieden' },
  },
  network: {
    title: 'Mit Freunden spielen',
    intro: 'Alle sehen dieselben Karten. Wer ein Set zuerst entdeckt, bekommt es.',
    invited: 'Du bist an einen Tisch eingeladen. Verbinde dich, um Platz zu nehmen.',
    server: 'Server',
    serverHint: 'Eine Adresse wie 192.168.1.20:8181 oder ein Einladungslink.',
    name: 'Name',
    password: 'Passwort',
    guestHint: 'Für Gäste freiwillig. Damit bekommst du deinen Namen auf einem anderen Gerät zurück.',
    accountHint: 'Dieser Server lässt nur Konten zu.',
    connect: 'Verbinden',
    register: 'Konto anlegen',
    cancel: 'Abbrechen',
    connectingTo: (server) => `Verbindung zu ${server} wird aufgebaut …`,
    stillTrying: 'Der Server antwortet noch nicht. Neuer Versuch …',
    badAddress: 'Das ist keine Serveradresse. Gib eine wie 192.168.1.20:8181 ein oder füge einen Einladungslink ein.',
    unreachable: (server) =>
      `${server} ist nicht erreichbar. Prüfe die Adresse, deine Verbindung und ob der Server läuft.`,
    withoutTls: 'Für eine unverschlüsselte Verbindung setze http:// vor die Adresse.',
    insecure: (server) =>
      `Diese Seite ist verschlüsselt (https), ${server} nicht, daher verbindet sich der Browser nicht. Öffne die Adresse in einem neuen Tab und spiele dort.`,
    tryAgain: (when) => `Versuche es ${when} noch einmal.`,
    tooManyPasswords: 'Für diesen Namen gab es zu viele falsche Passwörter.',
    replaced: 'Du spielst jetzt in einem anderen Fenster.',
    playHere: 'Hier spielen',
    logOff: 'Abmelden',
    connection: { online: 'Verbunden', offline: 'Verbinde neu …', unavailable: 'Serverstörung' },
    outage: {
      offline: 'Die Verbindung ist abgebrochen. Verbinde neu …',
      unavailable: 'Die Datenbank des Servers antwortet nicht. Sobald sie zurück ist, geht es weiter.',
    },
    backOnline: 'Wieder verbunden.',
    newHere: (name) =>
      `Du bist als ${name} neu hier. Falls du so schon gespielt hast, melde dich ab und prüfe dein Passwort.`,
    tableLost: 'Dein Tisch ist auf dem Server verloren gegangen.',
    lobby: 'Lobby',
    greeting: (name) => `Hallo, ${name}`,
    tables: 'Tische',
    pickTable: 'Setz dich an einen Tisch oder eröffne einen neuen.',
    noTables: 'Noch keine Tische. Eröffne einen und lade deine Freunde ein.',
    noMatch: 'Kein Tisch hat diesen Namen.',
    moreTables: (shown, all) => `${shown} von ${all} Tischen. Die übrigen findest du über die Suche.`,
    find: 'Tisch suchen oder Einladungslink einfügen',
    findShort: 'Tischname oder Link',
    join: 'Beitreten',
    joinTable: (table) => `Beitreten: ${table}`,
    full: 'Voll',
    inGame: 'Spiel läuft',
    waitingCount: (waiting, enough) =>
      `${waiting}${waiting < enough ? ` von ${enough}` : ''} ${waiting === 1 ? 'wartet' : 'warten'}`,
    others: (count) => `${count} weitere`,
    online: (count) => `Anwesend (${count})`,
    atTable: 'an einem Tisch',
    seatedAt: (table) => `Du hast einen Platz am Tisch „${table}“.`,
    backToTable: 'Zurück zum Tisch',
    leaveTable: 'Tisch verlassen',
    myResults: 'Meine Ergebnisse',
    noResults: 'Du hast hier noch kein Spiel beendet.',
    newTable: 'Neuer Tisch',
    tableName: 'Name des Tisches',
    defaultTableName: (name) => `Tisch von ${name}`,
    enough: 'Nötige Spieler für den Start',
    faceDown: 'Letzte Karte verdeckt',
    inviteOnly: 'Nur mit Einladung',
    create: 'Eröffnen',
    invite: 'Einladen',
    inviteFriends: 'Freunde einladen',
    inviteHow: 'Dieser Link führt direkt an deinen Tisch.',
    inviteLocal:
      'Diese Adresse gilt nur auf diesem Computer. Andere Geräte brauchen die, die der Server für sie ausgibt.',
    inviteLink: 'Einladungslink',
    players: 'Spieler',
    managePlayers: 'Spieler stummschalten oder entfernen',
    you: (name) => `${name} (du)`,
    host: 'Gastgeber',
    muted: 'stumm',
    roles: { active: 'spielt', waiting: 'wartet', watching: 'schaut zu', away: 'abwesend', left: 'gegangen' },
    mute: 'Stumm',
    unmute: 'Einblenden',
    remove: 'Entfernen',
    mutePlayer: (name) => `${name} stumm schalten`,
    unmutePlayer: (name) => `${name} einblenden`,
    removePlayer: (name) => `${name} entfernen`,
    removeWhy: (name) => `${name} kann dann nicht an diesen Tisch zurück.`,
    removeForGood: 'Endgültig entfernen',
    manageHow:
      'Stummschalten blendet jemandes Nachrichten nur für dich aus. Wen der Gastgeber entfernt, der kann unter diesem Namen nicht zurückkommen.',
    chat: 'Chat',
    message: 'Nachricht',
    send: 'Senden',
    wait: 'Warten',
    stopWaiting: 'Nicht mehr warten',
    start: 'Spiel starten',
    leaveGame: 'Aussteigen',
    giveUpTitle: 'Dieses Spiel aufgeben?',
    giveUpWhy: 'Du kannst nicht wieder einsteigen und landest hinter allen, die bleiben.',
    giveUp: 'Aufgeben',
    keepPlaying: 'Weiterspielen',
    nextGame: 'Bereit für ein Spiel?',
    pressWait: 'Drücke „Warten“, wenn du mitspielen möchtest.',
    needMore: (count) =>
      count === 1 ? 'Noch eine Person muss „Warten“ drücken.' : `Noch ${count} Personen müssen „Warten“ drücken.`,
    canStart: 'Es warten genug Spieler. Jeder von euch kann starten.',
    watching: 'Du schaust zu. Drücke „Warten“, um beim nächsten Spiel dabei zu sein.',
    inLine: 'Du bist beim nächsten Spiel dabei.',
    allAway: 'Alle, die noch mitspielen, sind abwesend. Wer wartet, kann das Spiel beenden.',
    endGame: 'Spiel beenden',
    getReady: 'Gleich geht’s los',
    go: 'Los!',
    cancelled: 'Alle sind gegangen, das Spiel fällt aus.',
    lastSet: (name) => `Letztes Set: ${name}`,
    plays: {
      set: (name) => `${name} hat ein Set genommen.`,
      'not-set': (name) => `${name} hat drei Karten gewählt, die kein Set sind.`,
      added: (name) => `${name} hat erkannt, dass kein Set da war. Drei weitere Karten.`,
      'wrong-add': (name) => `${name} sah kein Set, aber es gibt eines.`,
    },
    news: {
      joined: (name) => `${name} hat Platz genommen.`,
      unseated: (name) => `${name} hat den Tisch verlassen.`,
      removed: (name) => `Der Gastgeber hat ${name} entfernt.`,
      host: (name) => `${name} ist jetzt Gastgeber.`,
      waiting: (name) => `${name} möchte spielen.`,
      'left-game': (name) => `${name} ist ausgestiegen.`,
    },
    results: 'Ergebnisse',
    youWin: 'Du gewinnst!',
    wins: (name) => `${name} gewinnt!`,
    tie: 'Unentschieden!',
    abandoned: 'Alle Spieler sind ausgestiegen.',
    player: 'Spieler',
    mistakes: 'Fehler',
    leftPlayer: (name) => `${name} (ausgestiegen)`,
    leftOver: 'Übrige Karten',
    refusals: {
      'bad-name': `Gib einen Namen mit 1 bis ${LIMITS.name} Zeichen ein.`,
      'bad-password': `Ein Passwort hat höchstens ${LIMITS.password} Zeichen. Ein neues Konto braucht mindestens ${LIMITS.accountPassword}.`,
      'name-in-use':
        'Dieser Name ist vergeben. Wähle einen anderen. Wenn es deiner ist, schließe zuerst das andere Fenster und gib dann dein Passwort ein.',
      'wrong-login': 'Name oder Passwort ist falsch.',
      'bad-token': 'Deine Anmeldung ist abgelaufen. Bitte verbinde dich neu.',
      'client-too-old': 'Dieses Spiel ist zu alt für den Server. Lade die Seite neu oder aktualisiere das Spiel.',
      'client-too-new': 'Dieses Spiel ist zu neu für den Server. Wer ihn betreibt, muss ihn aktualisieren.',
      'rate-limited': 'Das war zu viel auf einmal.',
      unavailable: 'Die Datenbank des Servers antwortet nicht. Versuche es gleich noch einmal.',
      internal: 'Im Server ist etwas schiefgegangen.',
      'bad-table-name': `Gib einen Tischnamen mit 1 bis ${LIMITS.tableName} Zeichen ein.`,
      'too-many-tables': 'Zu viele deiner Tische sind noch in Gebrauch.',
      'no-such-table': 'Diesen Tisch gibt es nicht mehr.',
      'table-full': 'An diesem Tisch ist kein Platz frei.',
      removed: 'Der Gastgeber hat dich von diesem Tisch entfernt.',
      'not-seated': 'Du hast an diesem Tisch keinen Platz mehr.',
      'bad-chat': `Eine Nachricht hat höchstens ${LIMITS.chat} Zeichen.`,
      'no-such-player': 'Diese Person ist schon gegangen.',
      'already-active': 'Du spielst schon mit.',
      'not-enough-players': 'Es warten nicht genug Spieler.',
      'game-running': 'Es läuft schon ein Spiel.',
      'not-active': 'Du spielst in diesem Spiel nicht mit.',
      revoked: 'Wer den Server betreibt, hat deine Anmeldung beendet.',
      'origin-not-allowed': 'Dieser Server lässt keine Spieler von dieser Seite zu.',
      'too-many-connections': 'Der Server hat zu viele Verbindungen aus deinem Netzwerk.',
      restarting: 'Der Server startet neu. Versuche es gleich noch einmal.',
    },
    notOnServer: 'Nicht auf diesem Server',
  },
  picker: {
    title: 'Spiel wählen',
    groups: { alone: 'Allein', together: 'Gegen andere', practice: 'Üben' },
    purposes: {
      relaxed: 'Ohne Uhr und Punkte',
      standard: 'Alle Karten, um Punkte',
      verify: 'Set oder nicht? Übe den Blick',
      daily: 'Sechs Sets, für alle gleich',
      network: 'Ein Tisch mit Freunden im Netz',
    },
    minutes: (count) => `${count} Min.`,
    anyLength: 'beliebig',
    variants: {
      classic: 'Alle 81 Karten. Finde drei, die ein Set sind.',
      junior: 'Nur gefüllte Karten. Der leichte Einstieg.',
      chain: 'Jedes Set nimmt eine Karte aus dem letzten.',
      ultra: 'Zwei Paare, denen dieselbe Karte fehlt.',
    },
    notIn: (mode) => `Nicht in „${mode}“`,
    perTable: 'Jeder Tisch hat seine Variante. Du wählst sie unter „Neuer Tisch“.',
  },
  preferences: {
    looks: 'Aussehen',
    symbols: 'Symbole',
    symbolSets: { wave: 'Welle', diamond: 'Raute', classic: 'Klassisch' },
    palette: 'Farbpalette',
    palettes: { rgb: 'Rot, Grün, Blau', colorblind: 'Farbenblind', classic: 'Rot, Grün, Violett' },
    ownColors: 'Eigene Farben',
    ownColorsNote: 'Wähle drei, die du gut unterscheiden kannst.',
    sameColors: 'Zwei deiner Farben sind gleich.',
    faintColor: 'Eine deiner Farben ist auf den Karten schlecht zu sehen.',
    color: (position) => `Farbe ${position}`,
    orientation: 'Karten',
    orientations: { auto: 'Passend', lying: 'Liegend', upright: 'Stehend' },
    theme: 'Design',
    themes: { auto: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
    keyLabels: 'Tasten anzeigen',
    rows: 'Zeilen',
    columns: 'Spalten',
    lastCard: 'Letzte Karte',
    lastCards: { 'face-up': 'Offen', 'face-down': 'Verdeckt' },
    roundLength: 'Trios pro Runde',
    nextGame: 'Ein begonnenes Spiel bleibt, wie es ist.',
    general: 'Ton und Sprache',
    sound: 'Ton',
    volume: 'Lautstärke',
    lang: 'Sprache',
  },
  records: {
    empty: 'Beende ein Spiel in diesem Modus, dann beginnen hier deine Rekorde.',
    played: 'Gespielte Spiele',
    inAll: (time) => `insgesamt ${time}`,
    bests: { score: 'Beste Punktzahl', time: 'Bestzeit', accuracy: 'Beste Quote', pace: 'Beste mittlere Zeit' },
    streak: 'Tage in Folge',
    longest: (days) => `Rekord: ${days}`,
    trends: {
      standard: 'Punkte der letzten Spiele',
      verify: 'Quote der letzten Runden',
      daily: 'Zeit der letzten Rätsel',
    },
    noTrend: 'Nach deinem zweiten Spiel zeigt ein Diagramm den Verlauf.',
    verifyRules: 'Übungsrunden stellen keine Rekorde auf, und eine Zeit zählt ab einer Quote von 90 %.',
    bound: (games) => `Die letzten ${games} Spiele bleiben vollständig erhalten, ältere in den Summen und Bestwerten.`,
  },
  review: {
    previous: 'Zurück',
    next: 'Weiter',
    step: (set, sets) => `Set ${set} von ${sets}`,
    took: (time, hinted) => `in ${time}${hinted ? ', mit Tipp' : ''}`,
    yours: 'Deins',
    others: (sets) =>
      sets === 0
        ? 'Es war das einzige Set auf dem Tisch.'
        : sets === 1
          ? 'Ein weiteres Set lag aus.'
          : `${sets} weitere Sets lagen aus.`,
    blindSpots: 'Was du übersiehst',
    overlooks: {
      'set-1': `Du übersiehst Sets, in denen nur ${DIFFERING[0]}.`,
      'set-2': `Du übersiehst Sets, in denen ${DIFFERING[1]}.`,
      'set-3': `Du übersiehst Sets, in denen ${DIFFERING[2]}.`,
      'set-4': `Du übersiehst Sets, in denen ${DIFFERING[3]}.`,
    },
    none: 'Du siehst alle Arten von Sets etwa gleich gut.',
    'too-few': 'Es braucht noch ein paar Spiele, um zu sagen, welche Sets du übersiehst.',
    drill: 'Diese Sets üben',
    whenAvailable: (games) =>
      `Wenn du die Wahl hattest, ${games === 1 ? 'im letzten Spiel' : `in den letzten ${games} Spielen`}`,
    taken: 'Genommen',
    expected: 'Erwartet',
    method:
      'Gezählt wird, wenn ein Set dieser Art neben einem anderer Art lag. „Erwartet“ ist, wie oft es jemand nähme, der alle Sets gleich gut sieht.',
  },
  scoring: {
    score: 'Punkte',
    sets: 'Sets',
    addCards: 'Nachlegen',
    finish: 'Beenden',
    added: 'Richtig, es gab kein Set. Drei weitere Karten.',
    stillASet: 'Es liegt noch ein Set auf dem Tisch.',
    noReason: 'Der Grund würde die verdeckte Karte verraten.',
    tooLate: 'Zu spät: Die Karten hatten sich gerade geändert. Das kostet nichts.',
    over: 'Spiel vorbei.',
    belowZero: 'Minuspunkte sind normal: Jede Sekunde kostet einen Punkt.',
  },
  standard: {
    intro: 'Ein Set bringt 10 Punkte. Jede Sekunde kostet 1, jeder Fehler 10.',
    noSet: (button) => `Es liegt kein Set auf dem Tisch. Drücke „${button}“.`,
    wrongClaims: 'Falsche Sets',
    wrongAdds: 'Falsch nachgelegt oder beendet',
    hints: 'Tipps',
    lastCard: 'Die verdeckte Karte war',
    review: 'Rückblick',
    challengeFriend: 'Jemanden herausfordern',
    enterChallenge: 'Herausforderung eingeben',
    challenge: 'Eine Herausforderung',
    toBeat: (score) => `Mit diesen Karten wurden ${score} Punkte vorgelegt. Schaffst du mehr?`,
    challengeOutcome: {
      won: (score) => `Du hast die vorgelegten ${score} geschlagen!`,
      tied: (score) => `Unentschieden: Auch vorgelegt waren ${score}.`,
      lost: (score) => `Die vorgelegten ${score} bleiben vorn.`,
    },
    challengeFaults: {
      missing: 'Darin steckt keine Herausforderung. Ein Code beginnt mit SET1-.',
      damaged: 'Diese Herausforderung ist abgeschnitten oder vertippt. Lass sie dir noch einmal schicken.',
      newer: 'Diese Herausforderung stammt aus einer neueren Version des Spiels.',
      'too-long': 'Dieser Text ist zu lang für eine Herausforderung.',
    },
  },
  timed: {
    start: 'Starten',
    pause: 'Pause',
    resume: 'Fortsetzen',
    paused: 'Angehalten',
    time: 'Zeit',
    records: 'Rekorde',
    newBest: 'Ein neuer persönlicher Rekord!',
    hintsNoRecord: 'Spiele mit Tipps stellen keine Rekorde auf.',
    seenNoRecord: 'Du kanntest diese Karten schon, daher zählt das nicht als Rekord.',
  },
  transfer: {
    explanation:
      'Sichere deine Einstellungen und Rekorde in einer Datei oder nimm sie mit auf eine andere Website, in einen anderen Browser oder in die Erweiterung. Ein Import ergänzt, was schon da ist.',
    export: 'Exportieren',
    import: 'Importieren',
    paste: 'Stattdessen einfügen',
    pasteWhy:
      'Manche Browser schließen ein Pop-up, sobald du eine Datei wählst. Du kannst den Text der Datei hier einfügen.',
    fileText: 'Text der Datei',
    importText: 'Text importieren',
    exported: (file) => `Als ${file} exportiert.`,
    imported: (games, preferences) =>
      `${plural(games, 'neues Spiel', 'neue Spiele')}${preferences ? ' und deine Einstellungen' : ''} importiert.`,
    nothingNew: 'Alles aus dieser Datei ist schon da.',
    noRoom:
      'Der Speicher ist gesperrt oder voll, der Import ist unvollständig. Schaffe Platz und importiere die Datei erneut.',
    unchanged: 'Es wurde nichts geändert.',
    tooLarge: (megabytes) => `Diese Datei ist größer als ${megabytes} MB. So groß ist kein Export.`,
    unreadable: 'Diese Datei ließ sich nicht öffnen.',
    empty: 'Diese Datei ist leer.',
    foreign: 'Diese Datei wurde nicht aus diesem Spiel exportiert.',
    cutOff: 'Diese Datei ist abgeschnitten: Ihr Ende fehlt.',
    malformed: 'Diese Datei ist beschädigt: Sie ist kein gültiges JSON mehr.',
    newer: 'Diese Datei stammt aus einer neueren Version des Spiels.',
    invalid: (where) => `In dieser Datei fehlt bei ${where} ein Wert, oder er ist unmöglich.`,
  },
  ultra: {
    rule: 'Finde zwei Paare, denen dieselbe Karte zum Set fehlt. Diese Karte muss nicht auf dem Tisch liegen. Wähle die vier Karten der beiden Paare, in beliebiger Reihenfolge.',
    ultra: 'Ultra!',
    notUltra: 'Kein Ultra.',
    bothNeed: (card) => `Beiden Paaren fehlt: ${card}.`,
    differIn: (attributes) => `Die fehlenden Karten unterscheiden sich in ${attributes}.`,
    attributes: ATTRIBUTES,
    terms: {
      core: {
        marked: 'Teil eines Ultras',
        revealed: 'Die markierten Karten sind ein Ultra.',
        sets: (count) => `${count} Ultras`,
        noSetLeft: (inDeck) =>
          inDeck > 0
            ? `Es gibt kein Ultra mehr, auch nicht mit dem Rest im Stapel (${inDeck}).`
            : 'Es gibt kein Ultra mehr.',
      },
      findings: { whyLast: 'Warum war das letzte Ultra eines?' },
      hint: {
        marked: (cards) =>
          cards === 1
            ? 'Die markierte Karte gehört zu einem Ultra.'
            : 'Die markierten Karten gehören zum selben Ultra.',
        noMore: 'Für dieses Ultra gibt es keinen Tipp mehr. Den Rest findest du selbst.',
      },
      network: {
        lastSet: (name) => `Letztes Ultra: ${name}`,
        plays: {
          set: (name) => `${name} hat ein Ultra genommen.`,
          'not-set': (name) => `${name} hat vier Karten gewählt, die kein Ultra sind.`,
          added: (name) => `${name} hat erkannt, dass kein Ultra da war. Drei weitere Karten.`,
          'wrong-add': (name) => `${name} sah kein Ultra, aber es gibt eines.`,
        },
      },
      review: {
        step: (set, sets) => `Ultra ${set} von ${sets}`,
        others: (sets) => (sets === 0 ? 'Es war das einzige Ultra auf dem Tisch.' : `Weitere auf dem Tisch: ${sets}`),
      },
      scoring: { sets: 'Ultras', stillASet: 'Es liegt noch ein Ultra auf dem Tisch.' },
      standard: {
        intro: 'Ein Ultra bringt 10 Punkte. Jede Sekunde kostet 1, jeder Fehler 10.',
        noSet: (button) => `Es liegt kein Ultra auf dem Tisch. Drücke „${button}“.`,
      },
    },
  },
  verify: {
    intro: (triples) => `${triples} Trios, eines nach dem anderen. Set oder nicht? Erst richtig, dann schnell.`,
    practiceRound: 'Übungsrunde',
    practiceIntro: (triples) => `${triples} Trios, mit mehr von denen, die dir schwerfallen.`,
    controls:
      'Links heißt Set, rechts heißt kein Set: Klicke mit dieser Maustaste auf die Karten, wische in diese Richtung oder drücke ← oder →.',
    set: 'Set',
    notSet: 'Kein Set',
    answered: 'Beantwortete Trios',
    progress: (part, whole) => `${part} von ${whole}`,
    right: 'Richtig.',
    wrong: 'Falsch.',
    wasSet: 'Das war ein Set.',
    wasNotSet: 'Das war kein Set.',
    accuracy: 'Trefferquote',
    medianTime: 'Mittlere Zeit',
    correct: 'Richtig',
    nonSets: 'Keine Sets, nach dem störenden Merkmal',
    several: 'Mehrere',
    sets: 'Sets, nach Zahl verschiedener Merkmale',
    accepted: (wrong, count, attribute) =>
      `Du hast ${wrong} von ${count} Trios angenommen, bei denen nur die ${ATTRIBUTES[attribute]} nicht passte.`,
    rejected: (wrong, count, differing) =>
      `Du hast ${wrong} von ${count} Sets abgelehnt, in denen ${DIFFERING[differing - 1]}.`,
    diagnoses: {
      'too-few': 'Es gab zu wenige Fälle jeder Art, um zu sagen, was dich täuscht.',
      none: 'In dieser Runde hat sich keine Schwäche gezeigt.',
      scattered: 'Deine Fehler verteilen sich auf alle Arten. Versuch es etwas langsamer.',
      'always-set': 'Du hast fast immer „Set“ geantwortet, aber nur etwa die Hälfte sind Sets.',
      'always-not-set': 'Du hast fast immer „Kein Set“ geantwortet, aber etwa die Hälfte sind Sets.',
    },
    practice: 'Meine Schwächen üben',
    accuracyTrend: 'Quote der letzten Runden',
    timeTrend: 'Mittlere Zeit der letzten Runden',
    mistakes: (count) => (count === 1 ? 'Dein einziger Fehler' : `Deine ${count} Fehler`),
  },
};

export default de;
