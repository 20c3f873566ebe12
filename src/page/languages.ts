// The words that the bot knows on a control, in each language. Each list is a pattern's
// alternatives, and has to match a whole phrase, in lower case and with no punctuation.

export interface Language {
  /** It declines, closes or skips. */
  readonly declines: string;
  /** It leads to the game. `GAME` stands for the game's name. */
  readonly plays: string;
  /** It starts a game, and would end one that is under way. */
  readonly starts: string;
  /** It names the day's puzzle on a menu of variants. */
  readonly daily: string;
  /** It agrees to whatever its box says. */
  readonly vague: string;
  /** The starts of the words that rules are told in. */
  readonly rules: string;
}

const BOX =
  '(the|this|modal|dialog|window|popup|pop up|overlay|box|panel|menu|banner|message|notice|button|btn|icon|help|how to play|instructions|rules|tutorial|intro|info|welcome|screen|settings|stats|statistics|ad|advertisement|offer)';
const PUZZLE = "(the |today's )?(GAME|game|puzzle|word)";

export const LANGUAGES: Record<string, Language> = {
  en: {
    declines: `(${BOX} )*(close|dismiss|hide|skip)( ${BOX})*|(reject|decline|refuse|deny)( all| optional| non essential)?( cookies)?|(accept |use )?(only (necessary|essential)( cookies)?|(necessary|essential)( cookies)? only)|opt out|(i )?(disagree|do not (accept|agree|consent))|don't allow|no|no thanks|no thank you|not now|(maybe |remind me )?later|skip for now|cancel|(continue|play) (as (a )?guest|without (accepting|agreeing|consent|(an )?account|(logging|signing) (in|up)))`,
    plays: `(let's |(click|tap) to )?(play|start|begin)( (now|playing|guessing|${PUZZLE}))?|(continue|go|back|return|skip) to ${PUZZLE}|(continue|resume) (playing|${PUZZLE})|let's go`,
    starts: '(start |play )?(a )?new game|start a game',
    daily:
      "(play |start )?(the )?((daily|today's|classic|original|standard)( (GAME|game|puzzle|word|challenge|mode))?|(GAME|word|puzzle) of the day)",
    vague:
      "ok|okay|(i )?got it|done|(i )?underst(and|ood)|continue|next|go|(let's )?get started|(i'm )?ready|thanks|thank you",
    rules: 'guess|word|letter|tries|attempt|green|yellow|colou?r|spot|position|tile|how to play',
  },
  de: {
    declines:
      '(fenster |dialog |hilfe |anleitung )?schlie(ß|ss)en|(alle )?ablehnen|überspringen|abbrechen|nein|nein danke|später|jetzt nicht|nicht jetzt',
    plays: "(jetzt |GAME )?spielen|(spiel )?starten|(weiter )?zum spiel|los geht'?s",
    starts: 'neues spiel( starten)?',
    daily: 'täglich|tägliches (GAME|spiel|rätsel)|(wort|rätsel) des tages|klassisch',
    vague: '(alles )?(klar|verstanden)|weiter|los',
    rules: 'errat|rate|wort|buchstabe|versuch|grün|gelb|farbe|stelle|spielregeln|anleitung',
  },
  fr: {
    declines:
      'fermer|(tout )?refuser|continuer sans accepter|passer|ignorer|annuler|non|non merci|plus tard|pas maintenant',
    plays: "jouer( maintenant)?|(commencer|démarrer)( (à jouer|le jeu|la partie))?|c'est parti",
    starts: 'nouvelle partie',
    daily: '(mot|partie|grille) du jour|quotidien|classique',
    vague: "(j'ai )?compris|d'accord|continuer|suivant",
    rules: 'devin|mots?\\b|lettre|essai|tentative|vert|jaune|couleur|placé|règles|comment jouer',
  },
  es: {
    declines:
      'cerrar|rechazar( tod[oa]s?)?|omitir|saltar|cancelar|no gracias|ahora no|(quizás )?más tarde',
    plays: '(a )?jugar( ahora| ya)?|(empezar|comenzar|iniciar)( (a jugar|(el )?juego|partida))?',
    starts: 'nueva partida|nuevo juego',
    daily: 'diari[oa]|palabra del día|(modo )?clásico',
    vague: 'entendido|vale|continuar|siguiente',
    rules: 'adivin|palabra|letra|intento|verde|amarill|color|posición|casilla|reglas|cómo jugar',
  },
  ca: {
    declines: 'tancar?|rebutjar?|ara no',
    plays: 'juga|comen(çar|ça)',
    starts: 'nova partida',
    daily: 'paraula del dia',
    vague: "entesos|d'acord",
    rules: 'endevin|paraula|lletr|intent|verd|groc|color|posició|com jugar',
  },
  pt: {
    declines: 'fechar|(rejeitar|recusar)( tudo| todos)?|pular|não|não obrigado|agora não',
    plays: 'jogar( agora)?|começar( (a jogar|(o )?jogo))?|iniciar (o )?jogo|vamos jogar',
    starts: 'novo jogo',
    daily: 'diário|palavra do dia|clássico',
    vague: 'entendi',
    rules: 'adivinh|descubr|palavra|letra|tentativa|verde|amarel|posição|regras|como jogar',
  },
  it: {
    declines: 'chiudi|rifiuta( tutt[oi])?|salta|annulla|no grazie|non ora|più tardi',
    plays: 'gioca( ora)?|giochiamo|(inizia|comincia)( (a giocare|il gioco))?',
    starts: 'nuova partita',
    daily: 'parola del giorno|classico',
    vague: '(ho )?capito|continua|avanti',
    rules: 'indovin|parola|letter|tentativ|verde|giall|colore|posizione|regole|come si gioca',
  },
  nl: {
    declines: 'sluit(en)?|(alles )?weigeren|overslaan|annuleren|nee|nee bedankt|niet nu',
    plays: 'speel( nu)?|spelen|beginnen|start (het )?spel',
    starts: 'nieuw spel',
    daily: 'dagelijks|woord van de dag',
    vague: 'oké|begrepen|verder',
    rules: 'raad|woord|letter|poging|beurt|groen|geel|kleur|plek|plaats|spelregels',
  },
  sv: {
    declines: 'stäng|(avvisa|neka)( alla)?|hoppa över|avbryt|nej|nej tack|inte nu',
    plays: 'spela|(börja|starta)( spela| spelet)?',
    starts: 'nytt spel',
    daily: 'dagens ord',
    vague: 'okej|jag förstår|fortsätt',
    rules: 'giss|ord|bokst|försök|grön|gul|färg|plats',
  },
  'da, no': {
    declines: 'lukk?|a[fv]vis( alle)?|nej tak|nei|nei takk|ikke n[uå]',
    plays: 'spill?|start spill?(et)?',
    starts: 'nytt? spill?',
    daily: 'dagens ord',
    vague: 'forstået|forstått|forts[æe]tt?',
    rules: 'gæt|gjett|ord|bo[gk]stav|forsø|grøn|gul|far[vg]e|pla[ds]s',
  },
  fi: {
    declines: 'sulje|hylkää( kaikki)?|ohita|ei kiitos|ei nyt',
    plays: 'pelaa|aloita( peli)?',
    starts: 'uusi peli',
    daily: 'päivän sana',
    vague: 'selvä|jatka',
    rules: 'arva|sana|kirja[ie]|yrity|vihre|keltai|väri|paika',
  },
  pl: {
    declines: 'zamknij|odrzuć( wszystk(o|ie))?|pomiń|anuluj|nie|nie dziękuję|nie teraz',
    plays: '(za)?graj|(rozpocznij|zacznij)( grę)?',
    starts: 'nowa gra',
    daily: 'słowo dnia',
    vague: 'rozumiem|dalej',
    rules: 'odgad|zgad|słow|liter|prób|zielon|żółt|kolor|miejsc|zasady|jak grać',
  },
  'cs, sk': {
    declines: 'zavřít|zavrieť|odmítnout( vše)?|odmietnuť|přeskočit|ne|ne děkuji|teď ne',
    plays: 'hrát|hrať|začít( hru)?',
    starts: 'nová hra',
    daily: 'slovo dne',
    vague: 'rozumím|pokračovat',
    rules: 'uh[oá]d|slov|písmen|pokus|zelen|žlu?t|barv|mí?e?st|pravidl',
  },
  hu: {
    declines: 'bezár(ás)?|(összes )?elutasít(ás|ása|om)|kihagyás|mégse|nem|most nem',
    plays: 'játék( indítása)?|játszom|kezdés|indítás',
    starts: 'új játék',
    daily: 'a nap szava',
    vague: 'értem|rendben|tovább',
    rules: 'találd|szó|betű|próbálkoz|tipp|zöld|sárg|szín|hely',
  },
  ro: {
    declines: 'închide|respinge( tot| toate)?|nu mulțumesc|nu acum',
    plays: 'joacă|începe( jocul)?',
    starts: 'joc nou',
    daily: 'cuvântul zilei',
    vague: 'am înțeles|continuă',
    rules: 'ghic|cuvânt|liter|încerc|verde|galben|culo|poziți',
  },
  tr: {
    declines: 'kapat|(tümünü )?reddet|atla|iptal|hayır|hayır teşekkürler|şimdi değil|daha sonra',
    plays: 'oyna|(oyuna )?başla',
    starts: 'yeni oyun',
    daily: 'günlük|günün kelimesi',
    vague: 'tamam|anladım|devam( et)?',
    rules: 'tahmin|kelime|harf|deneme|yeşil|sarı|ren[kg]|yerde|nasıl oynanır',
  },
  id: {
    declines: 'tutup|tolak( semua)?|lewati|batal|tidak|nanti saja',
    plays: 'main sekarang|mulai( main| bermain)?',
    starts: 'permainan baru',
    daily: 'harian',
    vague: 'oke|mengerti|lanjut',
    rules: 'tebak|kata|huruf|kesempatan|hijau|kuning|warna|posisi|cara bermain',
  },
  'ru, uk': {
    declines:
      'закрыть|закрити|отклонить( вс[её])?|відхилити|пропустит[ьи]|отмена|нет|ні|нет спасибо|не сейчас|позже',
    plays: 'играть|грати|начать( игру)?|почати( гру)?',
    starts: 'новая игра|нова гра',
    daily: 'слово дня',
    vague: 'ок|понятно|зрозуміло|хорошо|продолжить|далее',
    rules: '[уо]т?гад|вгад|слов|букв|літер|попыт|спроб|зел[её]н|ж[её]лт|жовт|цвет|мест|правила',
  },
  el: {
    declines: 'κλείσιμο|απόρριψη( όλων)?|παράλειψη|όχι|όχι τώρα',
    plays: 'παίξε|έναρξη',
    starts: 'νέο παιχνίδι',
    daily: 'λέξη της ημέρας',
    vague: 'εντάξει|συνέχεια',
    rules: 'μ[άα]ντ[εέ]ψ|λέξ|γράμμ|προσπάθ|πράσιν|κίτριν|χρώμα|θέση',
  },
  he: {
    declines: 'סגור|סגירה|דחה|דלג|לא|לא תודה',
    plays: 'שחקו?|התחל(ה| משחק)?',
    starts: 'משחק חדש',
    daily: 'המילה היומית',
    vague: 'הבנתי|המשך',
    rules: '[לו]?נחש|[הב]?מיל[הי]|ה?אות|ני?סיונות|[בה]?ירוק|[בה]?צהוב|ה?צבע|[בה]מקום',
  },
  ar: {
    declines: '[إا]غلاق|رفض( الكل)?|تخطي|لا|لا شكرا',
    plays: 'العب|ابدأ( اللعب)?',
    starts: 'لعبة جديدة',
    daily: 'كلمة اليوم',
    vague: 'حسنا|فهمت|متابعة',
    rules: 'ت?خمي?ن|(ال)?كلمة|(ال)?حرف|محاول|(ال)?أخضر|(ال)?أصفر|لون|(ال)?مكان',
  },
  'ja, ko, zh': {
    declines: '閉じる|とじる|スキップ|닫기|건너뛰기|关闭|關閉|跳过',
    plays: 'スタート|はじめる|始める|プレイ|遊ぶ|(게임 )?시작(하기)?|开始(游戏)?|開始(遊戲)?',
    starts: '新しいゲーム|새 게임|新游戏',
    daily: '今日の(お題|問題)|오늘의 (단어|문제)',
    vague: 'わかりました|확인|我?知道了',
    rules: '\\S*単語|\\S*文字|\\S*緑|\\S*黄|단어|글자|초록|노란|\\S*猜|\\S*绿|\\S*位置',
  },
};
