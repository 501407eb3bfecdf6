### Every word that a player reads or hears, for the page and for the coach in Python.
###
### A card arrives as its code, such as "QS". CARD($card) writes it as "Q♠", and NAME($card) as
### "Queen of spades". Where a language has cases or articles, either takes a word of your choice, as
### in CARD($card, case: "del"). It reaches card-sign or card-name as $case, with the card's $rank.
### Columns count from 1. A list arrives ready made, and may have its own "and".
###
### A move arrives as $way, which is "reserve", "card" or "column", with its $card and either its
### $target card or its $column.


# The language's name for itself, and "ltr" or "rtl".
language-name = English
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
# Used only where CARD is given a case. $face is "Q♠".
card-sign = { $face }
card-name = { rank-name } of { suit-name }
rank-name =
    { $rank ->
        [A] Ace
        [T] 10
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
# Never shown. Find a card accepts these names, besides those above. Commas part the ranks, from Ace to King, and the suits:
# clubs, diamonds, hearts, spades. A slash parts two names for one thing. .between may stand before or between them.
card-words =
    .ranks = one, two/deuce, three, four, five, six, seven, eight, nine, ten, knave, queen, king
    .suits = club, diamond, heart, spade
    .between = of/the
# Each joins the last item of a list to the others, which list-comma joins.
both = { $first } and { $second }
either = { $first } or { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
grade-name =
    { $grade ->
        [easy] easy
        [medium] medium
        [expert] expert
       *[hard] hard
    }
# $kind says whether it is a daily deal, another numbered deal, or a position that was typed in.
# The .inline form stands inside a sentence.
game-name =
    { $kind ->
        [daily] Daily { $day }
        [position] Your position
       *[deal] Deal { $deal }
    }
    .inline =
        { $kind ->
            [daily] daily { $day }
            [position] your position
           *[deal] deal { $deal }
        }
    .graded = { game-name } · { grade-name }
# A move as a noun, inside a sentence or a list. .button must be short, and .order tells the player to make the move.
move-name =
    { $way ->
        [reserve] dealing the reserve
        [column] { CARD($card) } to column { $column }
       *[card] { CARD($card) } onto { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Reserve
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Deal the reserve
            [column] Move { CARD($card) } to column { $column }
           *[card] Move { CARD($card) } onto { CARD($target) }
        }
# CARD and NAME add a card's column where other cards look the same. $face is "8♥" or "8 of hearts".
# $nth counts the cards with that face in the column, from the deepest. It is 0 for one that is face down.
card-in-column =
    { $column ->
        [0] { $face } (in the reserve)
       *[other] { $face } (column { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (face down in column { $column })
            [1] { $face } (the first one in column { $column })
            [2] { $face } (the second one in column { $column })
            [3] { $face } (the third one in column { $column })
           *[4] { $face } (the fourth one in column { $column })
        }


## The rule sets

rules-open = All face up
    .summary = Every card in the columns is face up, so you can plan it all.
    .layout = { layout-seven-columns }
rules-classic = Classic
    .summary = Twelve cards start face down. It is harder, and takes some luck.
    .layout = { layout-seven-columns } In columns 1 to 4, the first three cards are face down. Each turns up once nothing is on it.
rules-scorpion-ii = Scorpion II
    .summary = Like Classic, with only nine cards face down.
    .layout = { layout-seven-columns } In columns 1 to 3, the first three cards are face down. Each turns up once nothing is on it.
rules-wasp = Wasp
    .summary = Like Classic, but any card may fill an empty column.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Three Blind Mice
    .summary = Ten short columns, nine cards face down, and a reserve of two to play at any time.
    .layout = One deck is dealt into ten columns of five cards, and the last two are the reserve. In columns 8 to 10, the first three cards are face down. Each turns up once nothing is on it.
layout-seven-columns = One deck is dealt into seven columns of seven cards, and the last three are the reserve.
rules-one-suit = One Suit
    .summary = Like Classic, but every card is a spade.
    .layout = Every card is a spade, and there are four of each. { layout-of-several-targets }
rules-two-suits = Two Suits
    .summary = Like Classic, but with only spades and hearts.
    .layout = Every card is a spade or a heart, and there are two of each. { layout-of-several-targets }
rules-scorpion-tail = Scorpion Tail
    .summary = Like Classic, but red goes on black, and black on red.
    .layout = { rules-classic.layout }
layout-of-several-targets = The 52 cards are dealt into seven columns of seven, and the last three are the reserve. In columns 1 to 4, the first three cards are face down. Each turns up once nothing is on it.


## The page. $name and $title are the host's, if it gives its own.

site-name = Scorpion
site-title = Scorpion Solitaire
site-description = { $title }: free, quiet, and playable offline.
needs-script = { $name } needs JavaScript.
not-started = The game has not started. It needs a working connection for its first visit, and a browser from 2022 or later.
from-disk = This page works only on a web site. To play on this computer, you need the game as one file. Whoever gave you this folder can make it with this command:
new-version = A new version is ready.
reload = Reload
not-saving = This browser is not saving your game. A reload will lose it.


## Buttons that stand in several places

back = Back
close = Close
copy = Copy
dismiss = Dismiss
play = Play
resume = Resume
reopen = Reopen
share = Share
try-again = Try again
why = Why?
back-to-game = Back to my game


## The toolbar, the counters and the menu

toolbar = Game
undo = Undo
    .nothing = Nothing to undo.
redo = Redo
    .nothing = Nothing to redo.
restart = Restart
    .nothing = Already at the start.
hint = Hint
new-deal = New deal
    .in-lesson = That would end the lesson. To leave it, choose Skip.
menu = Menu
score-runs = Runs
score-progress = Progress
    .value = { $cards } of 52 cards are in order
score-moves = Moves
score-time = Time
pause = Pause
    .title = Paused
    .text = The clock has stopped.
finish = Finish
    .offer = The game is as good as won.
no-moves = No moves left
    .slides = No useful moves left
only-slides = The moves that are left only take cards back and forth, and lead nowhere.
no-move-is-left = No move is left.


## The board

board = Board
    .keys = Arrows go from card to card, Enter moves one, and question mark lists the keys.
board-fold = { NAME($first) } down to { NAME($last) }, folded
board-column =
    { $cards ->
        [0] Column { $column }, empty
       *[other]
            { $faceDown ->
                [0] Column { $column }, { card-count }
               *[other] Column { $column }, { card-count }, { $faceDown } face down
            }
    }
    .choice = Column { $column }
board-reserve = Deal the reserve
    .shown = Deal the reserve: { $names }
    .spare = Reserve, { card-count }
    .spent = The reserve is empty
can-take = { CARD($follower) } can go on { CARD($card) }.
which-column = Which column for { CARD($card) }?
    .before-reserve = { which-column } The reserve will be dealt on columns 1 to { $last }.
fan-advice = Press and hold a tall column to spread it out.
one-tap = One tap was enough to move { CARD($card) }.
    .offer = Would you rather tap a card, then its place?
    .accept = Use two taps
    .where = For two taps, see Settings.


## Why a move is refused. $target is the card that $card goes on.

refusal-unseen = That card is face down.
refusal-placed = { CARD($card) } is already on { CARD($target) }.
refusal-same-column = { CARD($card) } goes only on { CARD($target) }, which is in the same column.
refusal-covered = { CARD($card) } goes only on { CARD($target) }, which has other cards on it.
refusal-target-unseen = { CARD($card) } goes only on { CARD($target) }, which is still face down.
refusal-target-spare = { CARD($card) } goes only on { CARD($target) }, which is still in the reserve.
refusal-no-space = A King moves only to an empty column, and there is none.
refusal-king-on-card = A King moves only to an empty column.
refusal-not-king = Only a King can fill an empty column.
refusal-on-ace = No card can go on an Ace.
refusal-wrong-suit = Wrong suit: { CARD($card) } goes only on { CARD($target) }.
refusal-wrong-rank = Wrong rank: { CARD($card) } goes only on { CARD($target) }.
refusal-none-empty = No column is empty.
refusal-no-such-column = There is no such column.
refusal-slot = You need not move cards here. Once they run from King down to Ace, they come here by themselves.
refusal-reserve-spare = Play the cards of this reserve one at a time.
refusal-reserve-spent = The reserve is empty.
# $targets is the card that $card goes on, or two with "or".
refusal-no-target = { CARD($card) } can move when another column ends in { $targets }.
refusal-no-other-target = { CARD($card) } is already in order, and no other column ends in { $targets }.
refusal-no-fit = { CARD($card) } goes only on { $targets }.
refusal-own-column = { CARD($card) } is in that column already.
refusal-names-source = In this game a move does not name the column that a card leaves.


## Settings. Each attribute but .note is one of the setting's choices.

settings = Settings
    .play = Play
    .display = Display
    .controls = Controls
setting-language = Language
    .offline = { $language } could not be loaded. Try again when you are online.
setting-deals = New deals
    .note = Every deal can be won, unless you choose Any shuffle
    .level = By my rating
    .winnable = Any difficulty
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .any = Any shuffle
setting-verdicts = Say after every move if I can still win
setting-hints = Hints
    .note = Hints that peek at the face-down cards find a way to win, if there is one
    .winning = May peek
    .fair = No peeking
setting-movable = Mark the cards that can move
setting-sound = Sound
setting-speed = Speed
    .note = How fast the cards move, also in Show me
    .slow = Slow
    .normal = Normal
    .fast = Fast
setting-theme = Theme
    .system = System
    .light = Light
    .dark = Dark
setting-table = Table
    .desert = Desert
    .felt = Green felt
    .sea = Sea
setting-backs = Card backs
    .scorpion = Scorpion
    .lattice = Lattice
    .compass = Compass
setting-counters = Clock and counters
setting-four-colour = Four-colour deck
    .note = Not in { rules-scorpion-tail }, where red goes on black
setting-large-print = Large print
setting-left-handed = Left-handed
setting-two-taps = Tap a card, then its place
    .note = No card moves until you say where
setting-letter-keys = Letter keys
setting-move-buttons = Move buttons
    .note = A button for each move, under the cards


## Keys. What is typed is the same in every language.

keys = Keys
key-arrows = Arrows
    .use = Go from card to card. Home and End go to a column's ends.
key-enter = Enter
    .use = Move the card. If you are asked for a column, type its number.
key-shift-enter = Shift+Enter
    .use = Choose its column yourself: type the number, or 0 for 10.
key-card = 8h
    .use = Type a card to jump to it: 8h is the 8 of hearts, and kc the King of clubs.
key-undo = Ctrl+Z
    .use = Undo. With Shift, or Ctrl+Y: Redo.
key-escape = Esc
    .use = Cancel or close.
shortcut-reserve = Reserve
shortcut-read = Read column
shortcut-fan = Spread column
shortcut-list = This list
go-to-column = Go to a column first.
fan-opened = Spread out.
fan-closed = Closed up again.
no-card-that-way = No card that way.
game-is-won = The game is won.
nothing-moved = Nothing was moved.
space-by-keys = Go to a card, and Shift+Enter moves it to an empty column.
typed-rank = { $rank } of which suit? C, D, H or S.
typed-one-of = It is number { $number } of { $total } that look the same. Type it again for the next.
typed-no-card = That is no card. Type a rank, then C, D, H or S.
typed-suit-first = Type a card's rank first, as in 8h. ? lists the keys.


## The board in words

legal-moves = Legal moves
    .row = Moves
    .space = To empty column { $column }
    .to-space = Move { NAME($card) } to column { $column }
find-card = Find a card
    .field = Card, such as 8h or queen of spades
    .columns = Columns
where-collected = { CARD($card) } is in a finished run.
where-absent = This game has no { CARD($card) }.
where-unseen = { CARD($card) } is still face down.
where-reserve = { CARD($card) } is in the reserve.
# $cards lie on top of it.
where-column =
    { $cards ->
        [0] { CARD($card) } is at the end of column { $column }.
       *[other] { CARD($card) } is in column { $column }, under { card-count }.
    }
it-can-move = It can move.
read-reserve = Reserve: { $contents }.
# $contents is a list of cards and of the last two attributes.
read-column = Column { $column }: { $contents }.
    .empty = Column { $column }: empty.
    .face-down = { $cards } face down
    .sequence = { CARD($first) } down to { CARD($last) }


## What a screen reader says of each change

said-opened = { game-name }, { $rules } rules.
said-resumed = { game-name }, { $rules } rules, resumed.
said-aside = Your game is put aside.
said-back = Back in your game.
said-caught-up = Caught up with this game in another tab.
said-returned = Back where you were before the rewind.
said-jumped = Went to another move of this game.
said-finished = Played to the end.
said-restarted = Back at the start.
said-undone = Undone. { NAME($card) } is back in column { $column }.
    .spare = Undone. { NAME($card) } is back in the reserve.
    .reserve = Undone. The reserve is back.
    .restart = Restart undone.
said-dealt = Dealt { $names } on columns 1 to { $last }.
# The card carries $cards others with it.
said-onto =
    { $cards ->
        [0] { NAME($card) } onto { NAME($target) } in column { $column }.
       *[other] { NAME($card) } with { card-count } onto { NAME($target) } in column { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } to column { $column }.
       *[other] { NAME($card) } with { card-count } to column { $column }.
    }
said-column-ends = Column { $column } ends in { NAME($card) }.
said-column-empty = Column { $column } is empty.
said-reserve-holds = The reserve holds { $names }.
said-turned-up = Turned up { NAME($card) }.
said-collected = Collected the { suit-name }, run { $run } of 4.
    .any = Collected run { $run } of 4.
said-won = You won!


## Deals

choose-deal = Deal by number
    .field = Deal number
    .problem = That is no deal: { deal-number-rule }.
deal-number-rule = a deal number is a whole number from 1 up, of at most 20 digits
deal-is-winnable = This deal can be won. Difficulty: { grade-name }.
    .daily = The daily deal for { $day } can be won. Difficulty: { grade-name }.
level-moved =
    { $direction ->
        [up] Your deals get harder. Difficulty: { grade-name }.
       *[down] Your deals get easier. Difficulty: { grade-name }.
    }
no-list-of-deals = The list of deals that can be won did not load, so this deal is picked at random.
    .daily = The list of deals that can be won did not load, so there is no daily deal.
picker = Choose the rules
    .levels = Scorpion, in one, two or four suits
    .relatives = Its relatives
    .button = Rules: { $rules }
    .chosen = { $rules }: { $summary }
daily = Daily
    .entry = Daily deal
    .play = Play today's deal
    .won = Today's deal is won
    .waiting = Today's deal is waiting
calendar =
    .earlier = Earlier month
    .later = Later month
    .won = { $day }, won
    .won-late = { $day }, won on a later day
    .streak = { $rules } · daily streak { $now }, best { $best }
    .trophy = Trophy: you won every daily deal of { $month }.
    .key = ★ won on its day · ☆ won on a later day (does not count for your streak)


## Saved games

games = Games
    .saved = Saved
    .none = No games yet. A game is saved from its first move.
    .damaged = That game is damaged, and cannot be opened.
    .on-table = on the table
    .delete = Delete
    .deleted = { game-name } is deleted.
    .restore = Restore
    .share = Share { game-name.inline }
    .back = Back to Games
    .more = Show older games
    .fork = You also played this deal another way. This game differs from move { $number }, { move-name } ({ $time }).
    .fork-ahead = You also played on from here in another copy of this game ({ $time }).
game-state =
    { $state ->
        [won] Won
        [stuck] Stuck
        [unwinnable] Could not be won
        [in-play] In play
       *[unfinished] Unfinished
    }
    .looked-at = Opened, but not played
offer-to-resume = Unfinished: { game-name.inline }, { $rules }, { move-count }
own-game = Open a game
    .field = Paste a link, a deal number, or a game written as text
    .play = Play this
    .file = Open a file
    .problem = That did not open: { $cause }
    .without-server = { $cause } Paste a link, a deal number, or a game just as this page saves it.
save-as-file = Save this game as a file
download-blocked = If no file was saved, downloads are blocked here. Copy this text into { $file }.
# The game that was opened from a file has no address to link to, so it copies text.
copy-deal =
    .link = Copy link to this deal
    .text = Copy this deal as text
copy-game =
    .link = Copy link to the game so far
    .text = Copy the game so far as text
paste-this = To play this in { $site }, copy all of this text. Choose { menu }, { games }, { own-game }, and paste it there.
copy-link = Link
    .done = Link copied.
    .blocked = Copying is blocked here. The link is selected for you to copy.
copy-text = Text
    .done = Text copied.
    .blocked = Copying is blocked here. The text is selected for you to copy.
bad-link = That link does not work: { $cause }
    .saved = { bad-link } Here is your saved game.
    .fresh = { bad-link } Here is a fresh deal.


## Why a link, a record or a file cannot be read. Each follows a colon. $text is what was typed.

problem-other = { $text }.
problem-file-unreadable = the file could not be read.
problem-game-too-large = it is larger than 1 MB.
problem-deal-number = { deal-number-rule }, not “{ $text }”.
problem-rules = the rules must be { $names }.
problem-link-rules = the rules are { $names }, not “{ $text }”.
problem-link-fragment = part of the game stands after a #, in “{ $text }”.
problem-link-twice = it has { $field }= twice, as “{ $text }” and “{ $other }”.
problem-link-only-moves = it has moves but no deal number.
problem-link-other-text = the link has other text in it.
problem-link-no-deal = the link has no ?deal= in it.
problem-too-many-moves = it has more than { $most } moves.
problem-no-move = move { $number }, “{ $text }”, is not a move.
problem-illegal-move = move { $number }, { $move }, is not legal.
    .because = { problem-illegal-move } { $reason }
problem-no-start = the game has no valid deal number or position.
problem-history = the game's history is damaged.
problem-line = line { $number }, “{ $text }”, is not understood.
problem-version = the game is saved as version “{ $text }”, not 1.
problem-deal-and-position = a game starts from a deal number or from columns of cards, not both.
problem-columns = a game needs a deal: line, or the columns 1: to { $columns }:.
problem-no-face-down = { $rules } rules have no face-down cards.
problem-reserve-face-up = { $rules } rules have a face-up reserve.
problem-card-twice = { CARD($card) } is there twice.
problem-card-missing = { CARD($card) } is missing.
problem-reserve-size =
    { $reserve ->
        [dealt] the reserve must have { $size } cards, or none.
       *[face-up] the reserve must have { $size } cards, or fewer.
    }
problem-no-card = “{ $text }” is not a card.
problem-down-on-up = face-down { $code } lies on a face-up card.
problem-puzzle-number = puzzles are numbered from 1 to { $last }, not “{ $text }”.
problem-puzzle-coach = puzzles need the coach, which cannot run here.
problem-file-too-large = the file is over 10 MB.
problem-file-cut-short = the file is cut short or damaged.
problem-file-foreign = the file does not hold Scorpion statistics.
problem-file-no-version = the file has no valid version.
problem-file-newer = the file is version { $version }, from a newer Scorpion.
problem-file-no-list =
    { $kind ->
        [result] the file has no list of results.
        [game] the file has no list of saved games.
        [puzzle] the file has no list of puzzles.
       *[mistake] the file has no list of mistakes.
    }
problem-file-result = result { $number } has no valid “{ $field }”.
problem-file-resets = the file's list of resets is damaged.
problem-file-damaged =
    { $kind ->
        [game] saved game { $number } is damaged.
        [puzzle] puzzle { $number } is damaged.
       *[mistake] mistake { $number } is damaged.
    }
problem-storage-full = this browser's storage is full or blocked.
problem-several-moves = move { $number }, { $move }, could mean several moves. Write { $moves }.
problem-card-too-often = { CARD($card) } is there more than { $copies } times.
problem-card-foreign = this game has no { CARD($card) }.


## A win

win = You won
    .another = Play another
    .late = Won on a later day, so it does not count for your daily streak.
    .records = New personal best: { $records }
    .theirs = This game was won
record-name =
    { $record ->
        [time] time
       *[streak] streak
    }
streak = Streak
    .shared = Streak { $length }.
daily-streak = Daily streak
    .shared = Daily streak { $length }.
# $kind-of-deal is the name of the rules, or .graded.
share-win = Share your win
    .graded = { $rules }, { grade-name }
    .helped = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with help.
    .shown = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with the help of Show me.
    .late = Won on a later day.
    .unhelped = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, no help.
    .skill = Skill { $percent }%. Can you beat that?
# A friend's result, which came in a link to the deal.
rival = Your friend won this deal in { $time }, in { move-count }.
    .skill = Their skill was { $percent }%.
    .help =
        { $help ->
            [none] They had no help.
            [shown] They used Show me.
           *[some] They had some help.
        }
    .unreadable = The result in that link is damaged, so here is just the deal.
# A table with a column for each of the two players.
versus = Result
    .you = You
    .friend = Your friend
    .help = Help
    .helped =
        { $help ->
            [none] none
            [shown] Show me
           *[some] some
        }


## Statistics

statistics = Statistics
    .none = No games yet. Make a move to begin.
    .played = Played
    .in-play = { $games } in play
    .won = Won
    .percent = { $percent }%
    .best = best { $best }
    .records = Your best
    .unassisted = Without help
    .assisted = With help
    .wins = Wins
    .best-time = Best time
    .recent = Recent games
    .help = with { $kinds }
    .replay = Replay
    .action = { $action } { game-name }
    .note = A game counts as lost once you leave it for another, unless it is known that its deal cannot be won.
    .not-saving = This browser is not saving results. Export them to keep them.
# A figure from about 1000, for random moves, to 2000, for the best player. $ratings is a list, and $habit a habit's name.
rating = Rating { $rating }
    .meaning = Good moves raise your rating, and mistakes lower it. Luck does not count. Each game is rated when it ends. Once you use Undo or other help in a game, its later moves do not count.
    .chart = Your rating after your latest games, the oldest first: { $ratings }.
    .random = Random moves { $rating }
    .method = The method { $rating }
    .best = Best computer player { $rating }
    .habit = The habit that would have helped you most lately: { $habit }.
    .practise = Try its puzzles
help-name =
    { $help ->
        [undo] undo
        [restart] restart
        [hint] hint
        [verdict] the coach
        [solution] Show me
        [link] moves from a link
       *[other] { $help }
    }
reset = Reset statistics
    .since = Counted since the reset on { $day }.
    .undo = Undo the reset
    .done = The count for { $rules } starts again. Your daily stars stay.
    .undone = The earlier games of { $rules } count again.
export = Export
import = Import
    .done = Imported { $things }.
    .nothing-new = That file has nothing new.
    .problem = Nothing was imported: { $cause }
    .games =
        { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
    .learning =
        { $count ->
            [one] { $count } puzzle or mistake
           *[other] { $count } puzzles or mistakes
        }
    .cleared = Games left out of the statistics, because you reset them: { $count }.
learning = Learning
    .solved = Puzzles solved
    .first-go = At the first try
    .mistakes = Your mistakes
    .note = After you get stuck, or are told that a game is lost, your worst mistake in it comes back as a puzzle.


## The coach: hints. They have no full stop; hint-sentence adds it in the page.

hint-sentence = { $hint }.
hint-peeked = { $hint }. This hint peeked at a face-down card
hint-move = { move-name.order }
hint-shifts = { hint-move } to change which cards the reserve will cover
hint-finishes = { hint-move } to finish the { $suits }
hint-uses-spare = { hint-move } to use a card from the reserve
hint-empties = { hint-move }, which empties column { $source }
hint-turns-up = { hint-move } to turn up a card
hint-frees = { hint-move }, so that { CARD($second) } can go on { CARD($first) }
hint-uncovers = { hint-move } to uncover { CARD($first) }
hint-leads-to-turn-up = { hint-frees }. That leads to turning up a card
hint-leads-to-empty = { hint-frees }. That leads to an empty column
hint-readies = { hint-move }, so that the reserve will be dealt on an Ace or an empty column, where it blocks nothing
hint-unburies = { hint-move } to get { CARD($first) } out from under the { CARD($second) } that it must go on
# $habit is a habit's name.
hint-habit = { $hint }. Good habit: { $habit }
hint-simple = { move-name.order }.
    .because = { hint-simple } This hint is only a guess: { $excuse }
hint-finishes-run = { hint-move } to finish a run
hint-slides = { hint-move } to make way for a later move


## The coach: verdicts

thinking = Thinking…
no-answer = No answer: { $excuse }
excuse-turned-off = the coach is turned off here.
excuse-refused = this browser or site does not let the coach run.
excuse-not-loaded = the coach did not load.
excuse-not-started = the coach did not start.
excuse-broke-down = the coach broke down.
excuse-too-long = the coach took too long.
excuse-wrong-line = something went wrong.
can-i-win = Can I win?
    .aside = Go back to your game to ask that.
verdict-winnable = Yes, this game can still be won.
verdict-unwinnable = No, this game cannot be won.
verdict-never-winnable = No, this game cannot be won. It never could be, from the very start.
verdict-undecided = The coach ran out of time before it could tell.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = It could not be won from the start.
unseen-reason = The reason has to do with cards that are still face down.
    .reveal = Reveal them
rewind = Rewind
    .done = Back before move { $number }, where the game can be won. Redo takes you forward again.
    .needless = No need: this game can still be won.
    .undecided = The coach could not find an earlier point where the game can be won.
show-me = Show me
    .step = Forward
    .unwinnable = This game cannot be won from here.
    .undecided = The coach ran out of time before it found a way to win.
move-of = Move { $number } of { $total }


## The coach: a knot, which is a set of cards that block each other. Each link is one clause, which begins in lower case.

knot = Show the stuck cards
    .step-through = One at a time
    .page = { $first } to { $last } of { $total }:
    .next = Next
    .done = Done
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = No column can ever be emptied, because { $cards } cards block each other.
    .king = No column can ever be emptied, so { CARD($card) } cannot move.
    .ring = { $cards } cards block each other, so none of them can ever move.
link-on-target = { CARD($card) } must go on { CARD($other) }, which is face down beneath it and so can never turn up
link-buried = { CARD($card) } must go on { CARD($other) }, which lies under { $rest }
link-face-down = { CARD($card) } is face down under { CARD($other) }
link-rides = { CARD($card) } must go on { CARD($other) }, which lies on top of it and cannot get off until { $rest } moves
link-king = { CARD($card) } is stuck: no column can be emptied for it, and its suit cannot be finished where it lies
link-in-reserve = { CARD($card) } must go on { CARD($other) }, which is still in the reserve
link-no-space = no column can ever be emptied
link-unreachable = { CARD($card) } can never reach { CARD($other) }, however the empty columns are used
# Each is a whole knot, as one clause. $cards is a list of $count cards.
link-none-first =
    { $count ->
        [one] { $cards } can never move, because it blocks every place that it could go
       *[other] these cards block each other, so none of them can ever move: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } has to move, but that would uncover a card that no other card can be put on
       *[other] { $cards } cannot all move: the last to go would uncover a card that no other card can be put on
    }


## The solver's other reasons, in the shell

reason-win =
    { $moves ->
        [0] the game is already won
        [one] { $moves } move wins it
       *[other] { $moves } moves win it
    }
reason-searched = every way of playing was tried, and none wins
reason-budget = the budget of { $nodes } nodes ran out
reason-cancelled = the search was cancelled


## The coach: why a move lost. $card is held up, and $other is its target or the card that took its
## empty column. $played is "no" for a move that the player did not make.

cause-none = There is no simple reason: every way of going on was tried, and all of them lose.
cause-gave-space =
    { $played ->
        [no] That would give the empty column to { CARD($other) }.
       *[yes] That gave the empty column to { CARD($other) }.
    }
cause-needed-space = { CARD($card) } needed it first.
cause-topped =
    { $played ->
        [no] That would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
       *[yes] That buried { CARD($card) } under { CARD($other) }, the card that it must go on.
    }
cause-topped-later = That would later bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-move-first = { CARD($card) } had to move first.
cause-too-soon = It was too soon to deal the reserve.
cause-reserve-fills = The reserve would leave no empty column for { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] The reserve would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
       *[yes] The reserve buried { CARD($card) } under { CARD($other) }, the card that it must go on.
    }
cause-reserve-topped-later = The reserve would later bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-reserve-covered =
    { $played ->
        [no] The reserve would put { CARD($cover) } on { CARD($other) }, which { CARD($card) } must go on.
       *[yes] The reserve put { CARD($cover) } on { CARD($other) }, which { CARD($card) } must go on.
    }
cause-changed-landing =
    { $played ->
        [no] That would change which cards the reserve will cover.
       *[yes] That changed which cards the reserve will cover.
    }
# These three follow cause-changed-landing, and "It" is the reserve.
cause-landing-fills = It would leave no empty column for { CARD($card) }.
cause-landing-tops = It would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-landing-covers = It would cover { CARD($other) }, which { CARD($card) } must go on.
# $cover took the $other that another card needed. $played is "no" for a move that the player did not make.
cause-gave-target =
    { $played ->
        [no] That would put { CARD($cover) } on { CARD($other) }, where another card has to go first.
       *[yes] That put { CARD($cover) } on { CARD($other) }, where another card had to go first.
    }
cause-moved-too-soon =
    { $played ->
        [no] That move would come too soon.
       *[yes] That move came too soon.
    }
cause-deal-first = The reserve had to be dealt first.


## The coach: Review. A trap is a move that would have lost the game.

finding-won =
    { $traps ->
        [0] You won.
        [one] You won, and avoided { $traps } move that would have lost.
       *[other] You won, and avoided { $traps } moves that would have lost.
    }
finding-still-winnable = This game can still be won.
finding-never-winnable = This game could not be won from the start.
finding-undecided = The coach could not tell whether this game can still be won.
finding-lost-sometime = This game can no longer be won, but the coach could not tell since when.
finding-mistake = After move { $number }, { move-name }, you could no longer win.
finding-bad-luck = Move { $number }, { move-name }, was sensible, but it lost the game because of the face-down cards.
finding-would-keep = These would still have let you win:
# $moves is a list of $count moves. .others is its last item, if it is too long to give whole.
review = Review
    .move = Move { $number }, { move-name }.
    .winnable = It can still be won.
    .unwinnable = It cannot be won.
    .undecided = The coach could not tell whether it can be won.
    .already-lost = The game was already lost, but you could not see that.
    .hidden = What was face down?
    .why-lost = Why it lost
    .winning = Winning moves
    .these-keep = These still let you win: { $moves }.
    .hindsight = Only someone who knew the face-down cards could tell.
    .trap =
        { $count ->
            [1] You avoided a trap here. This move would have lost: { $moves }. Try it to see why.
           *[other] You avoided a trap here. These moves would have lost: { $moves }. Try one to see why.
        }
    .others = { $others } more
    .losing-move = Losing move
    .why-not = Why not?
    .next-trap = Next trap
    .first-trap = First trap
    .next-mistake = Next mistake
    .first-mistake = First mistake
    .settles-nothing = That card can move back again, so the real choice is still ahead. Try the next move.
that-loses = After that move, you cannot win.
# For moves that were tried in Review. .offer is shown if Review is closed.
review-keeps = Yes, you can still win after that move.
    .offer = You can still win after the moves that you tried in Review.
    .keep = Play on from here
review-wins = You won! Those moves finish the game.
    .offer = You found a win in Review. You can keep it, as a win with help.
    .keep = Keep this win
timeline = Timeline
    .end = After the last move
    .previous = Previous move
    .next = Next move


## The coach: skill and luck. A chance is that of a good player who sees only the face-up cards.

skill = Skill
    .percent = { $percent }%
    .figure = Skill { $percent }%
    .meaning = Skill is 100% if you made no clear mistake, and each mistake lowers it. Luck is above 0 if the face-down cards helped you, and below 0 if they hurt. The graph shows a good player's chance of winning, without peeking.
# $points comes with its sign, such as +12 or −30, and $size is the same without. They are percentage points.
luck =
    { $size ->
        [one] Luck { $points } point
       *[other] Luck { $points } points
    }
# A chance may have decimals, such as 0.4. .fatal follows finding-mistake, where a chance seemed to be left.
odds = From what could be seen, the chance of winning was { $percent }%.
    .mistake = That cut your chance of winning from { $before }% to { $after }%.
    .fatal = From what you could see, it cut your chance of winning from { $before }% to { $after }%.
    .better = A better move was { move-name }.
    .hinted = The coach gave you this move after peeking at the face-down cards.
    .slip = A small slip: your chance of winning fell from { $before }% to { $after }%. It does not lower your Skill.
    .swing = The cards that turned up changed your chance of winning from { $before }% to { $after }%.
# For a move that has just been tried in Review.
trial-best = Yes. From what can be seen, no move is better.
trial-sound = From what can be seen, that is no mistake.
trial-mistake = That cuts your chance of winning from { $before }% to { $after }%.
# A button, which shows each move's chance on its card. $moves is a list of compare.move, the best first.
compare = Compare moves
    .move = { move-name } ({ $percent }%)
    .all = Play a move to try it. Chances of winning: { $moves }.
    .idle = These moves can be played straight back, so they cost nothing: { $moves }.
# None of these, nor finding-bad-luck, speaks of luck: the figure Luck stands beside them, and may be above 0.
# One sentence for the whole game. $worst is the number of the costliest mistake, or 0 if there was none. $lost is the move that
# lost the win, and $focus the costliest mistake up to then, or 0. $same is 1 if $focus is the other move that the sentence would name.
story-won =
    { $worst ->
        [0] You won, and made no clear mistake.
       *[other] You won, but you took a needless risk at move { $worst }.
    }
story-so-far =
    { $worst ->
        [0] You have made no clear mistake so far.
       *[other] Your worst mistake so far was move { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] It was not your fault: nobody could have won this deal.
       *[other] Nobody could have won this deal, but from what you could see, move { $worst } was a mistake.
    }
story-bad-luck =
    { $worst ->
        [0] You made no clear mistake. The face-down cards lay badly for move { $lost }, which lost this game.
       *[other]
            { $focus ->
                [0] The face-down cards lay badly for move { $lost }, which lost this game. Later, move { $worst } was a mistake.
               *[other]
                    { $same ->
                        [1] Move { $focus } was your worst mistake. Then the face-down cards lay badly for move { $lost }, which lost the game.
                       *[other] Move { $focus } was a mistake, and move { $worst } a worse one. In between, the game was lost because of the face-down cards.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] A mistake at move { $lost } lost this game.
       *[other] A mistake at move { $lost } lost this game, but move { $focus } had already hurt your chances more.
    }


## The coach: why a move was a mistake. One sentence is about the better move and one about the move that was played.
## Each tells what its move would do on the board that is shown.

# The subject of each sentence.
why-move =
    { $way ->
        [reserve] Dealing the reserve
       *[other] Moving { move-name }
    }
# Follows any of the sentences below, and says that the other move does not do that.
why-none = { why-move } does not.
why-no-reason = There is no simple reason: the difference only shows many moves ahead.
why-turns-up = { why-move } turns up a card.
# $second can then go on $first.
why-leads-to-turn-up = { why-move } lets { CARD($second) } go on { CARD($first) }, which leads to turning up a card.
why-empties = { why-move } empties a column.
why-leads-to-empty = { why-move } lets { CARD($second) } go on { CARD($first) }, which leads to an empty column.
why-readies = { why-move } lets the reserve be dealt on an Ace or an empty column, where it blocks nothing.
why-unburies = { why-move } gets { CARD($first) } out from under the { CARD($second) } that it must go on.
why-frees = { why-move } lets { CARD($second) } go on { CARD($first) }.
why-shows-reserve = Dealing the reserve shows three more cards before you choose.
why-wastes-space = { why-move } uses up an empty column, and does not lead to turning up a card or to another empty column.
why-takes-kings-space = { why-move } takes your only empty column while another King is still face down.
why-takes-last-space = { why-move } takes your only empty column.
why-takes-space = { why-move } uses up an empty column.
why-covers = Dealing the reserve covers { CARD($first) }, which { CARD($second) } is waiting to go on.
why-deals = Dealing the reserve uses up your one chance to deal it, which might help more later.
why-unreadies = { why-move } takes away an Ace or an empty column that the reserve could be dealt on without harm.
why-buries = { why-move } buries { CARD($first) } under the { CARD($second) } that it must go on.
why-takes-target = { why-move } covers { CARD($first) }, which a face-down card may have to go on.
why-piles = { why-move } piles more cards over face-down ones.
# Each of these two is said of both moves.
why-turns-up-in =
    { $moves ->
        [1] { why-move } turns up a card at once.
       *[other] { why-move } takes { move-count } to turn up a card.
    }
why-chain =
    { $moves ->
        [1] { why-move } opens up no other move that you can see.
       *[other] { why-move } starts a chain of { move-count }, each making the next possible.
    }


## The method. Each habit has a short name with no full stop, and a .rule of one sentence. $hidden is "no" in a game with no face-down cards.
## A move's chain is that move and those that it sets going: it uncovers a card that another can go on, and so on.
## A move "leads to" whatever its chain does.

habit = Good habit: { $habit }.
habit-lead-somewhere = Make moves that lead somewhere
    .rule =
        { $hidden ->
            [no] Choose a move that empties a column, or that uncovers a card that another can go on.
           *[yes] Choose a move that leads to turning up a card or, if there is none, one that empties a column or uncovers a card that another can go on.
        }
habit-open-up = Open up the table
    .rule = Choose a move that leads to turning up a card or to an empty column.
habit-turn-up = Turn up cards quickly
    .rule = Choose the move that leads to turning up a card in the fewest moves.
habit-keep-unburied = Do not bury cards
    .rule = Do not bury a card under the card that it must go on, and if one is buried so, move the pile off when you can.
habit-keep-spaces = Save empty columns
    .rule =
        { $hidden ->
            [no] Do not fill an empty column unless that leads to another empty column.
           *[yes] Do not fill an empty column unless that leads to turning up a card or to another empty column.
        }
habit-save-targets = Leave room for face-down cards
    .rule = Do not cover a card that a face-down card could go on later.
habit-long-chain = Go for long chains
    .rule = Choose the move that starts the longest chain of moves, though there is no need to count past five.
habit-hold-reserve = Prepare for the reserve
    .rule = Put off dealing the reserve, and try to have columns 1 to 3 empty or ending in an Ace, which no card can go on anyway.


## Puzzles

puzzles = Puzzles
    .not-loaded = Sorry: part of the game did not load, so reload the page.
puzzle = Puzzle { $number } · { grade-name }
    .own = Your own mistake
    .lose = Which move loses? Play it. After any other move, you can still win.
    .win = Win from here.
    .best = Find the best move.
    .mistake = You made a mistake here. Find a better move.
    .not-best = No, there is a better move than { move-name }.
    .shown-best = The best move is { move-name }.
    .settles-nothing = That card could move straight back, so choose another move.
    .played = In your game you chose { move-name }.
    .next = Next puzzle
    .show-answer = Show the answer
    .play-marked = Play the marked move.
    .solved = Solved.
    .followed = That is the answer.
    .trap = The trap was { move-name }.
    .see-trap = See the trap
    .hint = Look at this move: { move-name }. What would it block?
    .found-loser = Solved: { move-name } loses.
    .shown-loser = The move that loses is { move-name }.
    .keeps = No, you can still win after { move-name }, so that move is taken back.
    .go-on = Good. Go on to the win.
    .share = Share this puzzle
    .shared = { $site } puzzle { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Goal: build down from King to Ace, red on black and black on red.
       *[other] Goal: build each suit down from King to Ace.
    }
    .face-down = Face-down cards
    .lesson = One-minute lesson
lesson = Lesson
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] A card goes only on a card that is one higher and of the other colour, and only when nothing covers that card.
           *[other] A card goes only on the next higher card of its suit, and only when nothing covers that card.
        } Tap { CARD($card) } in column 2 to move it onto { CARD($target) }, or drag it there.
    .block = A covered card can move too, and takes all that lies on it. Tap { CARD($card) } in column 7 to move it onto { CARD($target) }.
    .space =
        { $space ->
            [any-card] Any card can fill an empty column.
           *[king] Only a King can fill an empty column.
        } Tap { CARD($card) } to move it to column 2.
    .fold = Cards that are already in order, like { CARD("QH") } down to { CARD("9H") }, are squeezed into one darker strip.
    .reserve = The face-down pile in the top corner is the reserve. Tap it. Once in a game, it puts a card on each of the first three columns.
    .spare = The two cards in the top corner are the reserve. Play each whenever it fits. Tap { CARD($card) } to move it onto { CARD($target) }.
    .run =
        Tap { CARD($card) } in column 4 to move it onto { CARD($target) }. { $suits ->
            [alternating] Thirteen cards in order from King down to Ace leave the table, and four such runs win.
           *[other] A suit that runs from King down to Ace leaves the table, and four such runs win.
        }
    .trap = Some moves lose the game. Try one: tap { CARD($card) } in column 4 to move it onto { CARD($target) }.
    .done = You know the rules now. Some moves lose the game, so look ahead. Undo takes any move back.
    .over = The lesson is over. Choose Start playing.
    .undo = In a game, Undo takes it back.
    .other-move = That is a legal move too. For now, play the marked one.
    .skip = Skip
    .start-playing = Start playing


## The guide

guide = How to play
    .rules = Rules
    .method = Method
    .relatives = Relatives
guide-goal = The goal
    .text =
        { $suits ->
            [alternating] Build down from King to Ace, with red and black cards in turn. A finished run leaves the table by itself, and four runs win.
           *[other] Build down from King to Ace in one suit. A finished run leaves the table by itself, and four runs win.
        }
guide-moving = How to move
    .text =
        { $suits ->
            [alternating] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto a card that is one higher, of the other colour, at the end of another column. If there are several, a tap picks the sensible one or asks you, and a drag always lets you choose.
            [four] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto the next higher card of its suit (spade on spade, heart on heart), which must be at the end of another column. Hold a card to see where that one is.
           *[other] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto a card of its suit (spade on spade) that is one higher, at the end of another column. If there are several, a tap picks the sensible one or asks you, and a drag always lets you choose.
        }
guide-losing = How a game is lost
    .text =
        { $reserve ->
            [face-up] You are stuck when no card can move.
           *[dealt] You are stuck when the reserve is empty and no card can move.
        } No card can go on an Ace, and no card can move onto a card in its own column. Undo is unlimited.
guide-spaces = Empty columns
    .text =
        { $space ->
            [any-card] Any face-up card, with what lies on it, can fill an empty column, even one that is already in order. A tap sends a card onto the next higher card if it can, and otherwise to an empty column. Drag it to choose.
           *[king] Only a King, with what lies on it, can fill an empty column.
        }
guide-reserve = The reserve
    .text =
        { $reserve ->
            [face-up] It lies face up. Play its cards one at a time, whenever they fit. You cannot put a card on them.
           *[dealt] Deal it once, at any time: it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.
        }
guide-winnable = Someone who knew every card could win { $percent }% of all { $rules } deals. New deal picks one that can be won, unless you change that in Settings.
guide-method =
    { $reserve ->
        [face-up] Look at all your moves.
       *[dealt] Look at all your moves, and count dealing the reserve as one.
    } Keep those that suit the first habit best. Of those, keep the ones that suit the second habit best, and so on. Then play any move that is left.
    .try = Try a position
    .wins = Of all { $rules } deals, random moves win { $random }%, this method wins { $method }%, and our best computer player wins { $best }% without peeking.
guide-chain = Chains
    .text = One move may uncover a card that a second card can go on. That second move may allow a third, and so on. Such moves make a chain. If a chain ends by turning up a card, its first move “leads to” turning up a card. Here the three ringed cards can move in turn.
guide-cousins = Between Spider and Yukon
    .text = Scorpion is won with runs, like Spider, and moves any card with all that covers it, like Yukon.
    .rates = Spider is easy or hard by its number of suits. Commonly quoted win rates, which we have not measured, are about 33% for one-suit Spider, 5% for four-suit Spider and 25% for Yukon.
# The rows of a table that compares the three games.
cousins-game = Game
    .scorpion = Scorpion
    .spider = Spider
    .yukon = Yukon
cousins-decks = Decks
    .scorpion = one
    .spider = two
    .yukon = one
cousins-columns = Columns
    .scorpion = seven
    .spider = ten
    .yukon = seven
cousins-builds = Builds
    .scorpion = in suit
    .spider = in any suit
    .yukon = in alternating colours
cousins-moves = Moves
    .scorpion = any face-up card, with all that covers it
    .spider = only cards in order, of one suit
    .yukon = any face-up card, with all that covers it
cousins-won = Won
    .scorpion = with four same-suit runs
    .spider = with eight same-suit runs
    .yukon = by building four piles up from the Aces
