// French, machine-translated. The spaces before ! ? : % and inside « » do not break.
import type { Attribute } from '../../engine/cards.js';
import { LIMITS } from '../../engine/network/limits.js';
import type { FillName, ShapeName } from '../cards/traits.js';
import type { ColorName } from '../common/preferences.js';
import type { Translation } from './translation.js';

const ATTRIBUTES: Record<Attribute, string> = {
  count: 'Nombre',
  color: 'Couleur',
  fill: 'Remplissage',
  shape: 'Forme',
};

/** Masculine and feminine. Colors named after a thing have one form only, even in the plural. */
const ADJECTIVES: Record<ColorName | FillName, [masculine: string, feminine?: string]> = {
  red: ['rouge', 'rouge'],
  orange: ['orange'],
  yellow: ['jaune', 'jaune'],
  green: ['vert', 'verte'],
  teal: ['turquoise'],
  blue: ['bleu', 'bleue'],
  purple: ['violet', 'violette'],
  pink: ['rose', 'rose'],
  brown: ['marron'],
  gray: ['gris', 'grise'],
  empty: ['vide', 'vide'],
  striped: ['hachuré', 'hachurée'],
  solid: ['plein', 'pleine'],
};

const SHAPES: Record<ShapeName, [noun: string, feminine: boolean]> = {
  rectangle: ['rectangle', false],
  ellipse: ['ellipse', true],
  wave: ['vague', true],
  diamond: ['losange', false],
  oval: ['ovale', false],
  squiggle: ['serpentin', false],
};

const inNumber = (word: string, count: number): string => (count > 1 && !word.endsWith('s') ? `${word}s` : word);

function adjective(name: ColorName | FillName, isFeminine: boolean, count: number): string {
  const [masculine, feminine] = ADJECTIVES[name];
  return feminine ? inNumber(isFeminine ? feminine : masculine, count) : masculine;
}

const DIFFERING = [
  'un seul attribut diffère',
  'deux attributs diffèrent',
  'trois attributs diffèrent',
  'les quatre attributs diffèrent',
];

const fr: Translation = {
  core: {
    mode: 'Mode',
    modes: {
      relaxed: 'Détente',
      standard: 'Standard',
      verify: 'Vérifier',
      daily: 'Quotidien',
      network: 'Réseau',
      learn: 'Apprendre',
      sprint: 'Sprint',
      puzzle: 'Énigme',
      versus: 'Duel',
    },
    help: 'Comment jouer',
    preferences: 'Préférences',
    cards: 'Cartes',
    card(count, color, fill, shape) {
      const [noun, feminine] = SHAPES[shape];
      return `${count} ${inNumber(noun, count)} ${adjective(color, feminine, count)} ${adjective(fill, feminine, count)}`;
    },
    faceDown: 'carte face cachée',
    covered: 'carte couverte',
    marked: 'fait partie d’un set',
    attributes: ATTRIBUTES,
    broken(attribute, two, one) {
      if (attribute === 'count')
        return `Nombre : deux cartes ont ${two} ${two === 1 ? 'symbole' : 'symboles'}, une en a ${one}.`;
      if (attribute === 'shape') {
        const [noun, feminine] = SHAPES[one as ShapeName];
        return `Forme : deux ${SHAPES[two as ShapeName][0]}s, ${feminine ? 'une' : 'un'} ${noun}.`;
      }
      // The adjectives agree with "carte".
      return `${ATTRIBUTES[attribute]} : deux ${adjective(two as FillName, true, 2)}, une ${adjective(one as FillName, true, 1)}.`;
    },
    deck: (cards) => `Pioche : ${cards}`,
    hint: 'Indice',
    reveal: 'Montrer',
    newGame: 'Rejouer',
    undo: 'Annuler',
    clear: 'Effacer la sélection',
    retry: 'Réessayer',
    reload: 'Recharger',
    dismiss: 'Masquer',
    set: 'Set !',
    notSet: 'Pas un set.',
    dealt: (names) => `Nouvelles cartes : ${names}.`,
    revealed: 'Les cartes marquées forment un set.',
    newDeal: 'De nouvelles cartes sont distribuées.',
    undone: 'Votre partie est de retour.',
    won: 'Vous les avez tous trouvés !',
    sets: (count) => `${count} set${count > 1 ? 's' : ''}`,
    noSetLeft: (inDeck) =>
      inDeck > 0 ? `Il ne reste aucun set, même avec le reste de la pioche (${inDeck}).` : 'Il ne reste aucun set.',
    loading: 'Chargement…',
    loadFailed: 'Une partie du jeu ne s’est pas chargée. Vérifiez votre connexion ou rechargez la page.',
    cannotSave: 'Le jeu ne peut pas enregistrer : le stockage est bloqué ou plein. Vous pouvez quand même jouer.',
    damaged: 'Des données enregistrées étaient endommagées et ont été mises de côté.',
    newer:
      'Des données enregistrées viennent d’une version plus récente. Elles restent intactes, et cette version garde les siennes.',
    variant: 'Variante',
    variants: { classic: 'Classique', junior: 'Junior', chain: 'Chaîne', ultra: 'Ultra' },
    previous: 'du dernier set',
    tray: 'Dernier set',
    goal: 'Trouvez trois cartes où chaque trait est partout identique ou partout différent.',
    gotIt: 'Compris',
  },
  chain: {
    rule: 'Le dernier set reste à l’écart des autres cartes. Après le premier, chaque set doit avoir exactement une carte du dernier set, et deux des autres.',
    lastSet: 'Le dernier set',
    link: 'Chaîne',
    linked: (cards) => (cards === 1 ? 'un maillon' : cards === 0 ? 'aucun maillon' : `${cards} maillons`),
    noChain: 'Pas de chaîne.',
    needsOne: (cards) =>
      cards === 0 ? 'Une carte doit venir du dernier set.' : 'Une seule carte peut venir du dernier set.',
    terms: {
      core: {
        noSetLeft: (inDeck) =>
          inDeck > 0
            ? `La chaîne ne peut pas continuer, même avec le reste de la pioche (${inDeck}).`
            : 'La chaîne ne peut pas continuer.',
      },
      scoring: {
        added: 'Exact, aucun set ne s’enchaînait. Trois cartes de plus.',
        stillASet: 'Un set peut encore être pris.',
      },
      standard: { noSet: (button) => `Aucun set ne peut être pris. Appuyez sur «\u00a0${button}\u00a0».` },
    },
  },
  challenge: {
    explanation: (score) =>
      `Votre adversaire reçoit les mêmes cartes dans le même ordre, et votre score de ${score} à battre.`,
    link: 'Lien',
    copyLink: 'Copier le lien',
    code: 'Code',
    copyCode: 'Copier le code',
    codeHow: 'Il fonctionne dans toute copie du jeu : choisissez Standard, puis « Saisir un défi ».',
    linkOrCode: 'Lien ou code',
    accept: 'Accepter',
  },
  daily: {
    today: 'Énigme du jour',
    solved: 'Les six en',
    streak: (days) => `Série : ${days} ${inNumber('jour', days)}`,
    tomorrow: 'Une nouvelle énigme arrive à minuit.',
    yourResult: 'Votre résultat',
    copyResult: 'Copier le résultat',
    shareTitle: (date) => `Set du jour ${date}`,
    shareResult: (time, hints) =>
      `6 sets en ${time}, ${hints === 0 ? 'sans indice' : `${hints} ${inNumber('indice', hints)}`}`,
    secondTry: 'Pas mon premier essai',
    another: 'Une autre énigme',
  },
  dialog: {
    close: 'Fermer',
    transfer: 'Exporter et importer',
    copy: 'Copier',
    copied: 'Copié.',
    copyByHand: 'Le texte est sélectionné. Copiez-le par le menu ou au clavier.',
    share: 'Partager',
  },
  examples: {
    sets: 'Exemples de sets',
    nearMisses: 'Presque, mais non',
    twoAndOne: 'Si vous pouvez dire « deux de ceci et une de cela », ce n’est pas un set.',
  },
  findings: {
    same: 'tous pareils',
    different: 'tous différents',
    broken: 'deux et un',
    why: 'Pourquoi ?',
    whyLast: 'Pourquoi le dernier set en était-il un ?',
    rule: 'Dans un set, chacun des quatre attributs est identique sur les trois cartes, ou différent sur les trois.',
  },
  help: {
    rule: 'Chaque carte a quatre attributs : nombre, couleur, remplissage et forme. Trois cartes forment un set quand chaque attribut est identique sur les trois, ou différent sur les trois. Appuyez sur trois cartes pour les prendre.',
    modes: {
      relaxed:
        'Ni chrono ni score. Il y a toujours un set sur la table, et vous gagnez quand il n’en reste plus. « Indice » marque une carte d’un set, « Montrer » marque les trois.',
      standard:
        'Videz la pioche contre la montre. Un set rapporte 10 points, chaque seconde en coûte 1. S’il n’y a aucun set, appuyez sur « Ajouter », ou sur « Terminer » quand la pioche est vide. Un faux set, un Ajouter ou Terminer à tort et un indice coûtent chacun 10.',
      verify:
        'Set ou pas ? Jugez un trio après l’autre, aussi vite que possible. Vous verrez ensuite quels attributs vous trompent, et pourrez les travailler.',
      daily:
        'Douze cartes contiennent exactement six sets. Trouvez-les tous. Tout le monde reçoit les mêmes cartes à la même date, et chaque jour d’affilée allonge votre série.',
      network:
        'Le mode Standard à une table partagée entre amis : qui voit un set en premier le prend. Connectez-vous, rejoignez une table, appuyez sur « Attendre » et lancez la partie quand vous êtes assez nombreux.',
      learn: 'Six petites étapes pour apprendre la règle. Une erreur est expliquée, puis vous réessayez.',
      sprint:
        'Prenez le plus de sets possible dans le temps imparti, ou un certain nombre le plus vite possible. S’il n’y a aucun set, d’autres cartes arrivent d’elles-mêmes. Une erreur vous bloque deux secondes. Le petit repère dans la barre vous situe face à votre record ou au défi.',
      puzzle:
        'Trouvez tous les sets parmi des cartes qui restent sur la table. Il y a toujours une énigme suivante, et vous pouvez choisir un Quotidien passé.',
      versus:
        'Une course de deux à quatre sur cet appareil, entre personnes et ordinateurs. Seuls les sets comptent. Seul contre l’ordinateur, une erreur vous bloque deux secondes. À plusieurs, chacun a un buzzer et une touche : buzzez, puis appuyez sur les cartes en cinq secondes. Après un raté, vous attendez cinq secondes, ou qu’une autre personne ait buzzé.',
    },
    faceDown: 'La carte face cachée',
    faceDownHow:
      'La dernière carte peut être distribuée face cachée, et vous pouvez la déduire. Prenez un attribut, par exemple la couleur, et regardez toutes les cartes visibles. Écartez des groupes de trois toutes pareilles ou toutes différentes jusqu’à ce qu’il en reste deux. La carte cachée a la valeur qui complète ces deux-là. (En numérotant les valeurs 0, 1 et 2, la somme des cartes restantes est toujours un multiple de 3.)',
    keyboard: 'Clavier',
    keys: {
      move: ['Flèches', 'Passer d’une carte à l’autre'],
      press: ['Espace, Entrée', 'Sélectionner ou désélectionner une carte'],
      cards: [
        'Lettres, chiffres',
        'Chaque carte a sa touche, disposée comme sur la table. Les préférences peuvent les afficher.',
      ],
      clear: ['Échap', 'Effacer la sélection'],
      pause: ['P', 'Commencer, mettre en pause ou reprendre'],
      add: ['+', 'Ajouter ou Terminer'],
      verify: ['← ou F, → ou J', 'Dans Vérifier : Set, Pas un set'],
      buzz: ['A, L, B, T', 'En Duel : les buzzers des joueurs 1 à 4'],
    },
  },
  hint: {
    marked: (cards) =>
      cards === 1 ? 'La carte marquée fait partie d’un set.' : 'Les cartes marquées font partie du même set.',
    noMore: 'Plus d’indice pour ce set. À vous de trouver le reste.',
  },
  junior: {
    rule: 'Junior n’a que les 27 cartes pleines, donc trois choses à comparer\u00a0: nombre, couleur et forme. Trois cartes forment un set quand chacune de ces choses est identique sur les trois, ou différente sur les trois. Appuyez sur trois cartes pour les prendre.',
    why: 'Dans un set, chacun des trois attributs est partout identique ou partout différent.',
  },
  kinds: {
    kind: 'Type',
    sets: { 'set-1': '1 diffère', 'set-2': '2 diffèrent', 'set-3': '3 diffèrent', 'set-4': 'Les 4 diffèrent' },
  },
  learn: {
    step: (lesson, lessons) => `Étape ${lesson}/${lessons}`,
    tasks: [
      'Dans un set, chaque trait est identique sur les trois cartes, ou différent sur les trois. Quelle carte manque ici\u00a0?',
      'Ici, la couleur et la forme diffèrent. Quelle carte complète le set\u00a0?',
      'Les quatre peuvent différer. Quelle carte complète le set\u00a0?',
      'Vérifiez les quatre traits. Est-ce un set\u00a0?',
      'Un set se cache parmi ces six cartes. Appuyez sur ses trois cartes.',
      'Trouvez maintenant un set parmi neuf.',
    ],
    unknown: 'la carte manquante',
    set: 'Set',
    notSet: 'Pas un set',
    right: 'Exact\u00a0!',
    tryAgain: 'Pas tout à fait. Réessayez.',
    next: 'Suivant',
    startOver: 'Recommencer',
    done: 'Vous connaissez la règle\u00a0!',
    whatNext: 'Junior n’a que des cartes pleines, idéal pour débuter.',
    juniorSprint: 'Sprint Junior',
    fullDeck: 'Tout le paquet',
  },
  network: {
    title: 'Jouer entre amis',
    intro: 'Tout le monde voit les mêmes cartes. Qui repère un set en premier le prend.',
    invited: 'On vous invite à une table. Connectez-vous pour prendre place.',
    server: 'Serveur',
    serverHint: 'Une adresse comme 192.168.1.20:8181, ou un lien d’invitation.',
    name: 'Nom',
    password: 'Mot de passe',
    guestHint: 'Facultatif pour les invités. Il permet de reprendre votre nom sur un autre appareil.',
    accountHint: 'Ce serveur n’accepte que les comptes.',
    connect: 'Se connecter',
    register: 'Créer un compte',
    cancel: 'Annuler',
    connectingTo: (server) => `Connexion à ${server}…`,
    stillTrying: 'Le serveur ne répond pas encore. Nouvel essai…',
    badAddress:
      'Ce n’est pas une adresse de serveur. Saisissez-en une comme 192.168.1.20:8181, ou collez un lien d’invitation.',
    unreachable: (server) =>
      `Impossible de joindre ${server}. Vérifiez l’adresse, votre connexion, et que le serveur tourne.`,
    withoutTls: 'Pour une connexion sans chiffrement, tapez http:// avant l’adresse.',
    insecure: (server) =>
      `Cette page est sécurisée (https) mais pas ${server} : le navigateur refuse de s’y connecter. Ouvrez cette adresse dans un nouvel onglet pour y jouer.`,
    tryAgain: (when) => `Réessayez ${when}.`,
    tooManyPasswords: 'Trop de mots de passe erronés ont été essayés pour ce nom.',
    replaced: 'Vous jouez maintenant dans une autre fenêtre.',
    playHere: 'Jouer ici',
    logOff: 'Déconnexion',
    connection: { online: 'Connecté', offline: 'Reconnexion…', unavailable: 'Panne du serveur' },
    outage: {
      offline: 'La connexion est perdue. Reconnexion…',
      unavailable: 'La base de données du serveur ne répond pas. Le jeu reprendra à son retour.',
    },
    backOnline: 'Connexion rétablie.',
    newHere: (name) =>
      `C’est votre première venue sous le nom ${name}. Si vous avez déjà joué ainsi, déconnectez-vous et vérifiez votre mot de passe.`,
    tableLost: 'Le serveur a perdu votre table.',
    lobby: 'Salon',
    greeting: (name) => `Bonjour, ${name}`,
    tables: 'Tables',
    pickTable: 'Rejoignez une table ou créez-en une.',
    noTables: 'Pas encore de table. Créez-en une et invitez vos amis.',
    noMatch: 'Aucune table ne porte ce nom.',
    moreTables: (shown, all) => `${shown} tables affichées sur ${all}. Cherchez pour trouver les autres.`,
    find: 'Chercher une table ou coller une invitation',
    findShort: 'Nom de table ou lien',
    join: 'Rejoindre',
    joinTable: (table) => `Rejoindre ${table}`,
    full: 'Complète',
    inGame: 'En partie',
    waitingCount: (waiting, enough) =>
      waiting < enough ? `${waiting} sur ${enough} en attente` : `${waiting} en attente`,
    others: (count) => `${count} ${inNumber('autre', count)}`,
    online: (count) => `En ligne (${count})`,
    atTable: 'à une table',
    seatedAt: (table) => `Vous avez une place à « ${table} ».`,
    backToTable: 'Retour à la table',
    leaveTable: 'Quitter la table',
    myResults: 'Mes résultats',
    noResults: 'Vous n’avez pas encore terminé de partie ici.',
    newTable: 'Nouvelle table',
    tableName: 'Nom de la table',
    defaultTableName: (name) => `Chez ${name}`,
    enough: 'Joueurs nécessaires pour commencer',
    faceDown: 'Dernière carte face cachée',
    inviteOnly: 'Sur invitation',
    create: 'Créer',
    invite: 'Inviter',
    inviteFriends: 'Inviter des amis',
    inviteHow: 'Ce lien mène directement à votre table.',
    inviteLocal:
      'Cette adresse ne fonctionne que sur cet ordinateur. Les autres appareils ont besoin de celle que le serveur affiche pour eux.',
    inviteLink: 'Lien d’invitation',
    players: 'Joueurs',
    managePlayers: 'Masquer ou exclure des joueurs',
    you: (name) => `${name} (vous)`,
    host: 'hôte',
    muted: 'en sourdine',
    roles: { active: 'joue', waiting: 'attend', watching: 'regarde', away: 'hors ligne', left: 'a quitté' },
    mute: 'Masquer',
    unmute: 'Réafficher',
    remove: 'Exclure',
    mutePlayer: (name) => `Masquer ${name}`,
    unmutePlayer: (name) => `Réafficher ${name}`,
    removePlayer: (name) => `Exclure ${name}`,
    removeWhy: (name) => `${name} ne pourra plus revenir à cette table.`,
    removeForGood: 'Exclure définitivement',
    manageHow:
      'Masquer cache les messages de quelqu’un, pour vous seulement. Une personne exclue par l’hôte ne peut pas revenir sous ce nom.',
    chat: 'Discussion',
    message: 'Message',
    send: 'Envoyer',
    wait: 'Attendre',
    stopWaiting: 'Ne plus attendre',
    start: 'Lancer la partie',
    leaveGame: 'Abandonner',
    giveUpTitle: 'Abandonner cette partie ?',
    giveUpWhy: 'Vous ne pourrez pas y revenir, et votre place sera derrière ceux qui restent.',
    giveUp: 'Abandonner',
    keepPlaying: 'Continuer à jouer',
    nextGame: 'Une partie ?',
    pressWait: 'Appuyez sur « Attendre » pour dire que vous voulez jouer.',
    needMore: (count) =>
      count === 1
        ? 'Encore un joueur doit appuyer sur « Attendre ».'
        : `Encore ${count} joueurs doivent appuyer sur « Attendre ».`,
    canStart: 'Assez de joueurs attendent. N’importe lequel peut lancer la partie.',
    watching: 'Vous regardez. Appuyez sur « Attendre » pour jouer la prochaine partie.',
    inLine: 'Vous jouerez la prochaine partie.',
    allAway: 'Tous ceux qui jouent encore sont absents. Qui attend peut terminer la partie.',
    endGame: 'Terminer la partie',
    getReady: 'Préparez-vous',
    go: 'Partez !',
    cancelled: 'Tout le monde est parti, la partie est annulée.',
    lastSet: (name) => `Dernier set : ${name}`,
    news: {
      joined: (name) => `${name} a pris place.`,
      unseated: (name) => `${name} a quitté la table.`,
      removed: (name) => `L’hôte a exclu ${name}.`,
      host: (name) => `${name} est maintenant l’hôte.`,
      waiting: (name) => `${name} veut jouer.`,
      'left-game': (name) => `${name} a quitté la partie.`,
    },
    abandoned: 'Tous les joueurs ont quitté la partie.',
    leftPlayer: (name) => `${name} (abandon)`,
    leftOver: 'Cartes restantes',
    refusals: {
      'bad-name': `Saisissez un nom de 1 à ${LIMITS.name} caractères.`,
      'bad-password': `Un mot de passe compte au plus ${LIMITS.password} caractères. Un nouveau compte en demande au moins ${LIMITS.accountPassword}.`,
      'name-in-use':
        'Ce nom est pris. Choisissez-en un autre. Si c’est le vôtre, fermez d’abord l’autre fenêtre, puis donnez votre mot de passe.',
      'wrong-login': 'Nom ou mot de passe incorrect.',
      'bad-token': 'Votre connexion a expiré. Veuillez vous reconnecter.',
      'client-too-old': 'Ce jeu est trop ancien pour le serveur. Rechargez la page ou mettez le jeu à jour.',
      'client-too-new': 'Ce jeu est trop récent pour le serveur. La personne qui le gère doit le mettre à jour.',
      'rate-limited': 'C’était trop à la fois.',
      unavailable: 'La base de données du serveur ne répond pas. Réessayez dans un instant.',
      internal: 'Une erreur s’est produite sur le serveur.',
      'bad-table-name': `Saisissez un nom de table de 1 à ${LIMITS.tableName} caractères.`,
      'too-many-tables': 'Trop de tables que vous avez créées sont encore utilisées.',
      'no-such-table': 'Cette table n’existe plus.',
      'table-full': 'Cette table n’a plus de place libre.',
      removed: 'L’hôte vous a exclu de cette table.',
      'not-seated': 'Vous n’avez plus de place à cette table.',
      'bad-chat': `Un message compte au plus ${LIMITS.chat} caractères.`,
      'no-such-player': 'Ce joueur est déjà parti.',
      'already-active': 'Vous êtes déjà dans la partie.',
      'not-enough-players': 'Il n’y a pas assez de joueurs en attente.',
      'game-running': 'Une partie est déjà en cours.',
      'not-active': 'Vous ne jouez pas dans cette partie.',
      revoked: 'La personne qui gère le serveur a mis fin à votre connexion.',
      'origin-not-allowed': 'Ce serveur n’accepte pas de joueurs depuis cette page.',
      'too-many-connections': 'Le serveur a trop de connexions venant de votre réseau.',
      restarting: 'Le serveur redémarre. Réessayez dans un instant.',
    },
    notOnServer: 'Pas sur ce serveur',
    playComputer: 'Jouer contre l’ordinateur',
    addComputer: 'Ajouter un ordinateur',
    computers: (count) => (count === 1 ? 'un ordinateur' : `${count} ordinateurs`),
    rules: 'Règles',
    race: 'Course',
  },
  options: {
    lastCard: 'Dernière carte',
    lastCards: { 'face-up': 'Face visible', 'face-down': 'Face cachée' },
    roundLength: 'Trios par manche',
    goal: 'Objectif',
    goals: {
      '1-minute': '1 minute',
      '3-minutes': '3 minutes',
      '5-sets': '5 sets',
      '10-sets': '10 sets',
      deck: 'Paquet',
    },
  },
  picker: {
    title: 'Choisir un jeu',
    groups: { alone: 'En solo', together: 'Contre d’autres', practice: 'Entraînement' },
    purposes: {
      relaxed: 'Sans chrono ni score',
      standard: 'Tout le paquet, aux points',
      verify: 'Set ou non\u00a0? Exercez l’œil',
      daily: 'Six sets, les mêmes pour tous',
      network: 'Une table entre amis en ligne',
      learn: 'La règle, en jouant',
      sprint: 'Vite, contre votre record',
      puzzle: 'Tous les sets en peu de cartes',
      versus: 'L’ordinateur ou vos voisins',
    },
    minutes: (count) => `${count} min`,
    anyLength: 'à volonté',
    variants: {
      classic: 'Les 81 cartes. Trouvez-en trois qui font un set.',
      junior: 'Cartes pleines seulement. Pour débuter.',
      chain: 'Chaque set prend une carte du précédent.',
      ultra: 'Deux paires auxquelles manque la même carte.',
    },
    notIn: (mode) => `Pas dans «\u00a0${mode}\u00a0»`,
    perTable: 'Chaque table a sa variante. Elle se choisit dans «\u00a0Nouvelle table\u00a0».',
    unsolved: 'À faire aujourd’hui',
  },
  players: {
    plays: {
      set: (name) => `${name} a pris un set.`,
      'not-set': (name) => `${name} a choisi trois cartes qui ne sont pas un set.`,
      added: (name) => `${name} a vu qu’il n’y avait aucun set. Trois cartes de plus.`,
      'wrong-add': (name) => `${name} n’a vu aucun set, mais il y en a un.`,
    },
    results: 'Résultats',
    youWin: 'Vous gagnez !',
    wins: (name) => `${name} gagne !`,
    tie: 'Égalité !',
    player: 'Joueur',
    mistakes: 'Erreurs',
    you: 'Vous',
    person: (number) => `Joueur ${number}`,
    computer: 'Ordinateur',
    level: 'Niveau',
    match: 'Adapté',
    matchHow: 'Au niveau Adapté, il s’ajuste entre les parties pour que vous en gagniez environ la moitié.',
    levelOf: (level) => `niveau ${level}`,
    matched: 'à votre niveau',
    series: 'Victoires',
  },
  preferences: {
    looks: 'Apparence',
    symbols: 'Symboles',
    symbolSets: { wave: 'Vague', diamond: 'Losange', classic: 'Classiques' },
    palette: 'Palette',
    palettes: { rgb: 'Rouge, vert, bleu', colorblind: 'Daltonisme', classic: 'Rouge, vert, violet' },
    ownColors: 'Mes couleurs',
    ownColorsNote: 'Choisissez-en trois que vous distinguez bien.',
    sameColors: 'Deux de vos couleurs sont identiques.',
    faintColor: 'Une de vos couleurs se verra mal sur les cartes.',
    color: (position) => `Couleur ${position}`,
    orientation: 'Cartes',
    orientations: { auto: 'Au mieux', lying: 'Couchées', upright: 'Debout' },
    theme: 'Thème',
    themes: { auto: 'Automatique', light: 'Clair', dark: 'Sombre' },
    keyLabels: 'Afficher les touches',
    rows: 'Lignes',
    columns: 'Colonnes',
    general: 'Son et langue',
    sound: 'Son',
    volume: 'Volume',
    lang: 'Langue',
  },
  puzzle: {
    intro: (cards, sets) => `Ces ${cards} cartes contiennent exactement ${sets} sets. Trouvez-les tous.`,
    found: (found, sets) => `${found} sur ${sets}`,
    foundSets: 'Sets trouvés',
    notFound: 'Encore à trouver',
    foundBefore: 'Vous avez déjà trouvé ce set. Cela ne coûte rien.',
    solved: 'Tous trouvés en',
    next: 'Énigme suivante',
    earlier: 'Ou un Quotidien passé',
    noStreak: 'Un Quotidien passé ne compte ni pour la série ni pour les records.',
    notEarlier: 'Choisissez un jour avant aujourd’hui.',
  },
  records: {
    empty: 'Terminez une partie dans ce mode, et vos records commenceront ici.',
    played: 'Parties jouées',
    inAll: (time) => `${time} au total`,
    bests: {
      score: 'Meilleur score',
      time: 'Meilleur temps',
      accuracy: 'Meilleure précision',
      pace: 'Meilleur temps médian',
      sets: 'Meilleur résultat',
    },
    streak: 'Jours d’affilée',
    longest: (days) => `record : ${days}`,
    trends: {
      standard: 'Score des dernières parties',
      verify: 'Précision des dernières manches',
      daily: 'Temps des dernières énigmes',
      puzzle: 'Temps des dernières énigmes',
      sprint: 'Derniers sprints',
    },
    noTrend: 'Après votre deuxième partie, un graphique montrera la tendance.',
    verifyRules:
      'Les manches d’entraînement n’établissent pas de record, et un temps compte à partir de 90 % de précision.',
    bound: (games) =>
      `Les ${games} dernières parties sont gardées en entier. Les plus anciennes restent dans les totaux et les records.`,
  },
  review: {
    previous: 'Précédent',
    next: 'Suivant',
    step: (set, sets) => `Set ${set} sur ${sets}`,
    took: (time, hinted) => `en ${time}${hinted ? ', avec un indice' : ''}`,
    yours: 'Le vôtre',
    others: (sets) =>
      sets === 0
        ? 'C’était le seul set de la table.'
        : sets === 1
          ? 'Il y avait un autre set.'
          : `Il y avait ${sets} autres sets.`,
    blindSpots: 'Ce qui vous échappe',
    overlooks: {
      'set-1': `Les sets où ${DIFFERING[0]} vous échappent.`,
      'set-2': `Les sets où ${DIFFERING[1]} vous échappent.`,
      'set-3': `Les sets où ${DIFFERING[2]} vous échappent.`,
      'set-4': `Les sets où ${DIFFERING[3]} vous échappent.`,
    },
    none: 'Vous voyez tous les types de set à peu près aussi bien.',
    'too-few': 'Il faut encore quelques parties pour dire quels sets vous échappent.',
    drill: 'Les travailler dans Vérifier',
    whenAvailable: (games) =>
      `Quand vous aviez le choix, dans ${games === 1 ? 'votre dernière partie' : `vos ${games} dernières parties`}`,
    taken: 'Pris',
    expected: 'Attendu',
    method:
      'Compté chaque fois qu’un set de ce type côtoyait un set d’un autre type. « Attendu » indique combien de fois le prendrait quelqu’un qui voit tous les sets aussi bien.',
    tookBefore: (name, time) => `${name}, après ${time}`,
  },
  scoring: {
    score: 'Score',
    sets: 'Sets',
    addCards: 'Ajouter',
    finish: 'Terminer',
    added: 'Exact, il n’y avait aucun set. Trois cartes de plus.',
    stillASet: 'Il reste un set sur la table.',
    noReason: 'La raison trahirait la carte face cachée.',
    tooLate: 'Trop tard : les cartes venaient de changer. Cela ne coûte rien.',
    over: 'Partie terminée.',
    belowZero: 'Un score négatif est normal : chaque seconde coûte un point.',
  },
  sprint: {
    intros: { most: 'Prenez-en le plus possible avant la fin du temps.', fastest: 'Prenez-les le plus vite possible.' },
    lockRule: 'Une erreur vous bloque deux secondes.',
    best: (figure) => `Votre record\u00a0: ${figure}`,
    toBeat: (figure) => `Le résultat avec ces cartes\u00a0: ${figure}. Ferez-vous mieux\u00a0?`,
    outcomes: {
      won: (figure) => `Vous avez battu ${figure}\u00a0!`,
      tied: (figure) => `Égalité avec ${figure}.`,
      lost: (figure) => `Le défi reste devant avec ${figure}.`,
    },
    explanation: (figure) =>
      `La personne défiée reçoit les mêmes cartes et court contre votre résultat\u00a0: ${figure}.`,
    rivals: { best: 'Face à votre record', friend: 'Face au défi' },
  },
  standard: {
    intro: 'Un set rapporte 10 points. Chaque seconde en coûte 1, chaque erreur 10.',
    noSet: (button) => `Il n’y a aucun set sur la table. Appuyez sur « ${button} ».`,
    wrongClaims: 'Faux sets',
    wrongAdds: 'Ajouter ou Terminer à tort',
    hints: 'Indices',
    lastCard: 'La carte cachée était',
    review: 'Revoir',
    challengeFriend: 'Lancer un défi',
    enterChallenge: 'Saisir un défi',
    challenge: 'Un défi',
    toBeat: (score) => `Votre adversaire a fait ${score} avec ces cartes. Ferez-vous mieux ?`,
    challengeOutcome: {
      won: (score) => `Vous avez battu le score de ${score} !`,
      tied: (score) => `Égalité : votre adversaire a aussi fait ${score}.`,
      lost: (score) => `Votre adversaire reste devant avec ${score}.`,
    },
    challengeFaults: {
      'not-offered': 'Cette page ne propose pas le mode de ce défi.',
      missing: 'Il n’y a pas de défi là-dedans. Un code de défi commence par SET1-.',
      damaged: 'Ce défi est tronqué ou mal saisi. Demandez qu’on vous le renvoie.',
      newer: 'Ce défi vient d’une version plus récente du jeu.',
      'too-long': 'Ce texte est trop long pour être un défi.',
    },
  },
  timed: {
    start: 'Commencer',
    pause: 'Pause',
    resume: 'Reprendre',
    paused: 'En pause',
    time: 'Temps',
    records: 'Records',
    newBest: 'Nouveau record personnel !',
    hintsNoRecord: 'Les parties avec indices n’établissent pas de record.',
    seenNoRecord: 'Vous aviez déjà vu ces cartes : cela ne compte pas comme record.',
    timeLeft: 'Temps restant',

    locked: 'Attendez deux secondes.',
    timeUp: 'Le temps est écoulé.',
    again: 'Rejouer',
  },
  transfer: {
    explanation:
      'Gardez vos préférences et vos records dans un fichier, ou emportez-les vers un autre site, un autre navigateur ou l’extension. L’import s’ajoute à ce qui est déjà là.',
    export: 'Exporter',
    import: 'Importer',
    paste: 'Coller le texte',
    pasteWhy:
      'Certains navigateurs ferment la fenêtre de l’extension quand vous choisissez un fichier. Vous pouvez coller son texte ici.',
    fileText: 'Texte du fichier',
    importText: 'Importer le texte',
    exported: (file) => `Exporté sous le nom ${file}.`,
    imported: (games, preferences) =>
      `Import terminé : ${games} ${inNumber('nouvelle', games)} ${inNumber('partie', games)}${preferences ? ' et vos préférences' : ''}.`,
    nothingNew: 'Tout le contenu de ce fichier est déjà là.',
    noRoom:
      'Le stockage est bloqué ou plein, l’import est incomplet. Libérez de la place et importez de nouveau le fichier.',
    unchanged: 'Rien n’a été modifié.',
    tooLarge: (megabytes) => `Ce fichier dépasse ${megabytes} Mo, ce qu’aucun export ne fait.`,
    unreadable: 'Ce fichier n’a pas pu être ouvert.',
    empty: 'Ce fichier est vide.',
    foreign: 'Ce fichier n’a pas été exporté depuis ce jeu.',
    cutOff: 'Ce fichier est tronqué : il en manque la fin.',
    malformed: 'Ce fichier est endommagé : ce n’est plus du JSON valide.',
    newer: 'Ce fichier vient d’une version plus récente du jeu.',
    invalid: (where) => `Ce fichier a une valeur manquante ou impossible à ${where}.`,
  },
  ultra: {
    rule: 'Trouvez deux paires auxquelles il manque la même carte pour former un set. Cette carte n’a pas besoin d’être sur la table. Appuyez sur les quatre cartes des deux paires, dans n’importe quel ordre.',
    ultra: 'Ultra\u00a0!',
    notUltra: 'Pas un Ultra.',
    bothNeed: (card) => `Il manque aux deux paires\u00a0: ${card}.`,
    differIn: (attributes) => `Les cartes manquantes diffèrent en ${attributes}.`,
    attributes: { count: 'nombre', color: 'couleur', fill: 'remplissage', shape: 'forme' },
    terms: {
      core: {
        marked: 'fait partie d’un Ultra',
        revealed: 'Les cartes marquées forment un Ultra.',
        sets: (count) => `${count} Ultra${count > 1 ? 's' : ''}`,
        noSetLeft: (inDeck) =>
          inDeck > 0
            ? `Il ne reste aucun Ultra, même avec le reste de la pioche (${inDeck}).`
            : 'Il ne reste aucun Ultra.',
        goal: 'Trouvez deux paires auxquelles manque la même carte pour faire un set.',
      },
      findings: { whyLast: 'Pourquoi le dernier Ultra en était-il un\u00a0?' },
      hint: {
        marked: (cards) =>
          cards === 1 ? 'La carte marquée fait partie d’un Ultra.' : 'Les cartes marquées font partie du même Ultra.',
        noMore: 'Plus d’indice pour cet Ultra. À vous de trouver le reste.',
      },
      network: {
        lastSet: (name) => `Dernier Ultra\u00a0: ${name}`,
      },
      players: {
        plays: {
          set: (name) => `${name} a pris un Ultra.`,
          'not-set': (name) => `${name} a choisi quatre cartes qui ne sont pas un Ultra.`,
          added: (name) => `${name} a vu qu’il n’y avait aucun Ultra. Trois cartes de plus.`,
          'wrong-add': (name) => `${name} n’a vu aucun Ultra, mais il y en a un.`,
        },
      },
      review: {
        step: (set, sets) => `Ultra ${set} sur ${sets}`,
        others: (sets) => (sets === 0 ? 'C’était le seul Ultra sur la table.' : `Autres sur la table\u00a0: ${sets}`),
      },
      scoring: { sets: 'Ultras', stillASet: 'Il reste un Ultra sur la table.' },
      standard: {
        intro: 'Un Ultra rapporte 10 points. Chaque seconde en coûte 1, chaque erreur 10.',
        noSet: (button) => `Il n’y a aucun Ultra sur la table. Appuyez sur «\u00a0${button}\u00a0».`,
      },
      options: {
        goals: {
          '1-minute': '1 minute',
          '3-minutes': '3 minutes',
          '5-sets': '5 Ultras',
          '10-sets': '10 Ultras',
          deck: 'Paquet',
        },
      },
      puzzle: {
        intro: (cards, sets) => `Ces ${cards} cartes contiennent exactement ${sets} Ultras. Trouvez-les tous.`,
        foundBefore: 'Vous avez déjà trouvé cet Ultra. Aucune pénalité.',
      },
    },
  },
  verify: {
    intro: (triples) => `${triples} trios, un par un. Set ou pas ? D’abord juste, ensuite vite.`,
    practiceRound: 'Manche d’entraînement',
    practiceIntro: (triples) => `${triples} trios, avec davantage de ceux qui vous posent problème.`,
    controls:
      'Gauche pour set, droite pour pas un set : cliquez sur les cartes avec ce bouton, balayez de ce côté, ou appuyez sur ← ou →.',
    set: 'Set',
    notSet: 'Pas un set',
    answered: 'Trios jugés',
    progress: (part, whole) => `${part} sur ${whole}`,
    right: 'Juste.',
    wrong: 'Faux.',
    wasSet: 'C’était un set.',
    wasNotSet: 'Ce n’était pas un set.',
    accuracy: 'Précision',
    medianTime: 'Temps médian',
    correct: 'Justes',
    nonSets: 'Non-sets, selon l’attribut fautif',
    several: 'Plusieurs',
    sets: 'Sets, selon les attributs qui diffèrent',
    accepted: (wrong, count, attribute) =>
      `Vous avez accepté ${wrong} trios sur ${count} où ${attribute === 'color' || attribute === 'shape' ? 'seule la' : 'seul le'} ${ATTRIBUTES[attribute].toLowerCase()} n’allait pas.`,
    rejected: (wrong, count, differing) =>
      `Vous avez refusé ${wrong} sets sur ${count} où ${DIFFERING[differing - 1]}.`,
    diagnoses: {
      'too-few': 'Il y a eu trop peu de cas de chaque type pour dire ce qui vous trompe.',
      none: 'Aucun point faible n’est apparu dans cette manche.',
      scattered: 'Vos erreurs touchent tous les types de trio : essayez de ralentir.',
      'always-set': 'Vous avez répondu « Set » presque partout, or seule la moitié sont des sets.',
      'always-not-set': 'Vous avez presque tout refusé, or la moitié sont des sets.',
    },
    practice: 'Travailler mes points faibles',
    accuracyTrend: 'Précision des dernières manches',
    timeTrend: 'Temps médian des dernières manches',
    mistakes: (count) => (count === 1 ? 'Votre seule erreur' : `Vos ${count} erreurs`),
  },
  versus: {
    people: 'Personnes',
    computers: 'Ordinateurs',
    alone: 'Trouvez un set avant l’ordinateur.',
    together:
      'Quand vous voyez un set, appuyez sur votre buzzer ou votre touche. Vous avez alors cinq secondes pour ses cartes.',
    buzzer: (name) => `Buzzer de ${name}`,
    buzzFirst: 'Appuyez d’abord sur votre buzzer.',
    buzzed: (name) => `${name}, appuyez sur les cartes.`,
    silent: (name) => `Temps écoulé pour ${name}.`,
    barred: 'Attendez',
  },
};

export default fr;
