### Japanese. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: solitaire ソリティア; Scorpion スコーピオン; suit マーク (スート in two titles, whose summaries explain it);
### スペード, ハート, ダイヤ, クラブ; エース, ジャック, クイーン, キング; column 列; its end 一番手前;
### empty column 空き列; reserve 予備札; run 組; the card that another must go on 行き先; rules ルール;
### a deal ゲーム; a saved game プレイ記録; position 配置; daily deal 日替わりゲーム (日替わり where room is short);
### to deal 配る; face up 表向き; face down 裏向き; undo 1手戻す; redo 1手進める; restart 最初から;
### can be won 勝てる; a win クリア; streak 連勝; daily streak 連続日数; hint ヒント; help アシスト;
### coach コーチ; Review 振り返り; Show me お手本; Rewind 巻き戻す; trap 落とし穴; mistake ミス; skill 実力;
### habit コツ; chain 連鎖; the method 攻略法; rating 評価点; to peek 透視 (のぞいて also reads as "except").
### Sentences are in the です・ます style, with no spaces around numbers or cards.
### move-name brings its own 「」. A toolbar label wraps only at a zero-width space (U+200B).


language-name = 日本語
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name = { suit-name }の{ rank-name }
rank-name =
    { $rank ->
        [A] エース
        [T] 10
        [J] ジャック
        [Q] クイーン
        [K] キング
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }
card-words =
    .ranks = 1/一/いち/ワン/えーす, 二/に/ツー, 三/さん/スリー, 四/よん/し/フォー, 五/ご/ファイブ, 六/ろく/シックス, 七/なな/しち/セブン, 八/はち/エイト, 九/きゅう/く/ナイン, 十/じゅう/テン, 11/十一/じゅういち/じゃっく, 12/十二/じゅうに/クィーン/くいーん/女王, 13/十三/じゅうさん/きんぐ/王/王様
    .suits = クローバー/クローバ/三つ葉/みつば/くらぶ/くろーばー, ダイヤモンド/ダイア/だいや, はーと, すぺーど
    .between = の
both = { $first }と{ $second }
either = { $first }か{ $second }
list-comma = { $first }、{ $second }
move-count = { $moves }手
card-count = { $cards }枚
grade-name =
    { $grade ->
        [easy] 初級
        [medium] 中級
        [expert] 超上級
       *[hard] 上級
    }
game-name =
    { $kind ->
        [daily] { $day }の日替わり
        [position] 入力した配置
       *[deal] ゲーム{ $deal }
    }
    .inline =
        { $kind ->
            [daily] { $day }の日替わり
            [position] 入力した配置
           *[deal] ゲーム{ $deal }
        }
    .graded = { game-name }・{ grade-name }
move-name =
    { $way ->
        [reserve] 「予備札を配る」
        [column] 「{ CARD($card) }を{ $column }列目へ」
       *[card] 「{ CARD($card) }を{ CARD($target) }の上へ」
    }
    .button =
        { $way ->
            [reserve] 予備札
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] 予備札を配る
            [column] { CARD($card) }を{ $column }列目へ動かす
           *[card] { CARD($card) }を{ CARD($target) }に重ねる
        }
card-in-column =
    { $column ->
        [0] { $face }（予備札）
       *[other] { $face }（{ $column }列目）
    }
    .nth =
        { $nth ->
            [0] { $face }（{ $column }列目の裏向き）
            [1] { $face }（{ $column }列目の1つ目）
            [2] { $face }（{ $column }列目の2つ目）
            [3] { $face }（{ $column }列目の3つ目）
           *[4] { $face }（{ $column }列目の4つ目）
        }


## The rule sets

rules-open = 全部表向き
    .summary = 列のカードがすべて表向きなので、先の先まで作戦を立てられます。
    .layout = { layout-seven-columns }
rules-classic = クラシック
    .summary = 12枚が裏向きで始まります。難しめで、運も必要です。
    .layout = { layout-seven-columns }1～4列目は、奥の3枚が裏向きです。上に重なるカードがなくなると、めくれます。
rules-scorpion-ii = スコーピオンII
    .summary = 基本はクラシックと同じで、裏向きは9枚だけです。
    .layout = { layout-seven-columns }1～3列目は、奥の3枚が裏向きです。上に重なるカードがなくなると、めくれます。
rules-wasp = ワスプ
    .summary = 基本はクラシックと同じで、空き列にはどのカードでも置けます。
    .layout = { rules-classic.layout }
rules-three-blind-mice = 3匹のねずみ
    .summary = 短い列が10列あり、裏向きは9枚です。予備札の2枚は好きなときに使えます。
    .layout = トランプ52枚を5枚ずつ10列に並べ、残りの2枚を予備札にします。8～10列目は、奥の3枚が裏向きです。上に重なるカードがなくなると、めくれます。
layout-seven-columns = トランプ52枚を7枚ずつ7列に並べ、残りの3枚を予備札にします。
rules-one-suit = 1スート
    .summary = 基本はクラシックと同じで、スート（マーク）はスペードだけです。
    .layout = カードはすべてスペードで、同じものが4枚ずつあります。{ layout-of-several-targets }
rules-two-suits = 2スート
    .summary = 基本はクラシックと同じで、スート（マーク）はスペードとハートだけです。
    .layout = カードはスペードとハートだけで、同じものが2枚ずつあります。{ layout-of-several-targets }
rules-scorpion-tail = サソリの尾
    .summary = 基本はクラシックと同じで、赤と黒を交互に重ねます。
    .layout = { rules-classic.layout }
layout-of-several-targets = この52枚を7枚ずつ7列に並べ、残りの3枚を予備札にします。1～4列目は、奥の3枚が裏向きです。上に重なるカードがなくなると、めくれます。


## The page

site-name = スコーピオン
site-title = スコーピオン・ソリティア
site-description = { $title }：無料でじっくり、オフラインでも遊べます。
needs-script = { $name }で遊ぶにはJavaScriptが必要です。
not-started = ゲームを起動できていません。2022年以降のブラウザと、初回はインターネット接続が必要です。
from-disk = このページは、ウェブサイト上でしか動きません。このパソコンで遊ぶには、ゲームを1つにまとめたファイルが必要です。このフォルダーをくれた人に、次のコマンドで作ってもらってください：
new-version = 新しいバージョンがあります。
reload = 再読み込み
not-saving = このブラウザではゲームが保存されていません。再読み込みすると消えてしまいます。


## Buttons that stand in several places

back = 戻る
close = 閉じる
copy = コピー
dismiss = 閉じる
play = スタート
resume = 再開
reopen = 開く
share = 共有
try-again = もう一度
why = なぜ？
back-to-game = ゲームに戻る


## The toolbar, the counters and the menu

toolbar = ゲーム
undo = 1手戻す
    .nothing = これ以上は戻せません。
redo = 1手進める
    .nothing = これ以上は進められません。
restart = 最初から
    .nothing = すでに最初の状態です。
hint = ヒント
new-deal = 新規{ "\u200B" }ゲーム
    .in-lesson = レッスンが終わってしまいます。やめるには「スキップ」を選んでください。
menu = メニュー
score-runs = 完成
score-progress = 進み具合
    .value = 52枚中{ $cards }枚が順番どおりです
score-moves = 手数
score-time = タイム
pause = 一時停止
    .title = 一時停止中
    .text = タイマーは止まっています。
finish = 自動でクリア
    .offer = もうクリアしたも同然です。
no-moves = 手詰まりです
    .slides = 役に立つ手がありません
only-slides = 残っているのは、カードを行き来させるだけで先に進まない手ばかりです。
no-move-is-left = もう動かせるカードがありません。


## The board

board = 盤面
    .keys = 矢印キーでカードを選び、Enterで動かします。「?」（疑問符）キーで、キー操作の一覧が出ます。
board-fold = { NAME($first) }から{ NAME($last) }まで、折りたたみ中
board-column =
    { $cards ->
        [0] { $column }列目、空き
       *[other]
            { $faceDown ->
                [0] { $column }列目、{ card-count }
               *[other] { $column }列目、{ card-count }、うち裏向き{ $faceDown }枚
            }
    }
    .choice = { $column }列目
board-reserve = 予備札を配る
    .shown = 予備札を配る：{ $names }
    .spare = 予備札、{ card-count }
    .spent = 予備札はもうありません
can-take = { CARD($card) }の上には{ CARD($follower) }を重ねられます。
which-column = { CARD($card) }をどの列に動かしますか？
    .before-reserve = { which-column }予備札は1～{ $last }列目に配られます。
fan-advice = 長い列は、長押しすると広げて見られます。
one-tap = タップは1回で十分です。{ CARD($card) }はもう動きました。
    .offer = カードと移動先を順にタップする操作にしますか？
    .accept = 2回タップにする
    .where = 2回タップの操作は「{ settings }」で選べます。


## Why a move is refused

refusal-unseen = そのカードは裏向きです。
refusal-placed = { CARD($card) }はすでに{ CARD($target) }の上にあります。
refusal-same-column = { CARD($card) }は{ CARD($target) }の上にしか置けませんが、2枚とも同じ列にあります。
refusal-covered = { CARD($card) }は{ CARD($target) }の上にしか置けませんが、そこにはほかのカードが重なっています。
refusal-target-unseen = { CARD($card) }は{ CARD($target) }の上にしか置けませんが、{ CARD($target) }はまだ裏向きです。
refusal-target-spare = { CARD($card) }は{ CARD($target) }の上にしか置けませんが、{ CARD($target) }はまだ予備札の中にあります。
refusal-no-space = キングは空き列にしか動かせませんが、今は空き列がありません。
refusal-king-on-card = キングは空き列にしか動かせません。
refusal-not-king = 空き列に置けるのはキングだけです。
refusal-on-ace = エースの上には何も置けません。
refusal-wrong-suit = マークが違います。{ CARD($card) }は{ CARD($target) }の上にしか置けません。
refusal-wrong-rank = 数字が違います。{ CARD($card) }は{ CARD($target) }の上にしか置けません。
refusal-none-empty = 空き列がありません。
refusal-no-such-column = その列はありません。
refusal-slot = ここへカードを動かす必要はありません。キングからエースまでそろうと、自動でここに移ります。
refusal-reserve-spare = この予備札は1枚ずつ使います。
refusal-reserve-spent = 予備札はもうありません。
refusal-no-target = { CARD($card) }は、ほかの列の一番手前が{ $targets }になれば動かせます。
refusal-no-other-target = { CARD($card) }はすでに順番どおりです。ほかの列の一番手前には、{ $targets }がありません。
refusal-no-fit = { CARD($card) }は{ $targets }の上にしか置けません。
refusal-own-column = { CARD($card) }はすでにその列にあります。
refusal-names-source = このルールでは、手に移動元の列は書きません。


## Settings

settings = 設定
    .play = プレイ
    .display = 表示
    .controls = 操作
setting-language = 言語
    .offline = { $language }を読み込めませんでした。インターネットにつないでから、もう一度お試しください。
setting-deals = 新規ゲーム
    .note = 「{ setting-deals.any }」以外なら、勝てるゲームだけを配ります
    .level = 評価点に合わせる
    .winnable = どの難易度でも
    .easy = 初級
    .medium = 中級
    .hard = 上級
    .expert = 超上級
    .any = 完全ランダム
setting-verdicts = まだ勝てるかを1手ごとに知らせる
setting-hints = ヒント
    .note = 「{ setting-hints.winning }」なら、裏向きのカードの中身も見て、勝てる手順があれば見つけます
    .winning = 透視あり
    .fair = 透視なし
setting-movable = 動かせるカードに印を付ける
setting-sound = 効果音
setting-speed = 速さ
    .note = カードが動く速さです。「{ show-me }」も同じ速さになります
    .slow = ゆっくり
    .normal = ふつう
    .fast = 速い
setting-theme = テーマ
    .system = システム
    .light = ライト
    .dark = ダーク
setting-table = テーブル
    .desert = 砂漠
    .felt = 緑のフェルト
    .sea = 海
setting-backs = カードの裏面
    .scorpion = サソリ
    .lattice = 格子
    .compass = コンパス
setting-counters = タイムや手数を表示
setting-four-colour = 4色カード
    .note = 赤と黒を交互に重ねる「{ rules-scorpion-tail }」では使いません
setting-large-print = 大きな文字
setting-left-handed = 左利き用
setting-two-taps = カード、移動先の順にタップ
    .note = 移動先を選ぶまでカードは動きません
setting-letter-keys = 文字キーで操作
setting-move-buttons = 移動ボタン
    .note = 今できる手を、カードの下にボタンで並べます


## Keys

keys = キー操作
key-arrows = 矢印キー
    .use = カードを選びます。HomeとEndで列の両端に移ります。
key-enter = Enter
    .use = カードを動かします。列を聞かれたら、その番号を入力します。
key-shift-enter = Shift+Enter
    .use = 動かす先の列を番号で指定します。10列目は0です。
key-card = 8h
    .use = カードの名前を入力すると、そのカードを選べます。8hはハートの8、kcはクラブのキングです。ダイヤはd、スペードはsです。
key-undo = Ctrl+Z
    .use = 1手戻します。Shiftも一緒に押すか、Ctrl+Yで1手進めます。
key-escape = Esc
    .use = キャンセルするか、閉じます。
shortcut-reserve = 予備札
shortcut-read = 列を読み上げる
shortcut-fan = 列を広げる
shortcut-list = この一覧
go-to-column = 先に列を選んでください。
fan-opened = 広げました。
fan-closed = たたみました。
no-card-that-way = その方向にカードはありません。
game-is-won = このゲームはクリア済みです。
nothing-moved = 何も動かしていません。
space-by-keys = カードを選んでShift+Enterを押すと、空き列へ動かせます。
typed-rank = { $rank }のマークは？Cはクラブ、Dはダイヤ、Hはハート、Sはスペードです。
typed-one-of = 同じカード{ $total }枚のうちの{ $number }枚目です。もう一度入力すると次に移ります。
typed-no-card = そのカードはありません。数字かA、J、Q、Kに続けて、C（クラブ）、D（ダイヤ）、H（ハート）、S（スペード）のどれかを入力してください。
typed-suit-first = 8h（ハートの8）のように、数字を先に入力してください。「?」キーで、キー操作の一覧が出ます。


## The board in words

legal-moves = 今できる手
    .row = できる手
    .space = 空いている{ $column }列目へ
    .to-space = { NAME($card) }を{ $column }列目へ動かす
find-card = カードを探す
    .field = カード（例：スペードのクイーン、ハートの8なら8hでも可）
    .columns = 列
where-collected = { CARD($card) }は、完成した組の中にあります。
where-absent = このルールでは{ CARD($card) }を使いません。
where-unseen = { CARD($card) }はまだ裏向きです。
where-reserve = { CARD($card) }は予備札の中にあります。
where-column =
    { $cards ->
        [0] { CARD($card) }は{ $column }列目の一番手前にあります。
       *[other] { CARD($card) }は{ $column }列目にあり、上に{ card-count }重なっています。
    }
it-can-move = 今動かせます。
read-reserve = 予備札：{ $contents }。
read-column = { $column }列目：{ $contents }。
    .empty = { $column }列目：空き。
    .face-down = 裏向き{ $cards }枚
    .sequence = { CARD($first) }から{ CARD($last) }まで


## What a screen reader says of each change

said-opened = { game-name }、ルールは{ $rules }です。
said-resumed = { game-name }を再開しました。ルールは{ $rules }です。
said-aside = プレイ中のゲームをいったん中断しました。
said-back = ゲームに戻りました。
said-caught-up = 別のタブで進めた内容を反映しました。
said-returned = 巻き戻す前の局面に戻りました。
said-jumped = このゲームの別の局面に移りました。
said-finished = 最後まで進めました。
said-restarted = 最初に戻りました。
said-undone = 1手戻しました。{ NAME($card) }は{ $column }列目に戻りました。
    .spare = 1手戻しました。{ NAME($card) }は予備札に戻りました。
    .reserve = 1手戻しました。予備札を配る前に戻りました。
    .restart = 「最初から」を取り消しました。
said-dealt = 1列目から{ $last }列目に、{ $names }を配りました。
said-onto =
    { $cards ->
        [0] { NAME($card) }を、{ $column }列目の{ NAME($target) }に重ねました。
       *[other] { NAME($card) }とその上の{ card-count }を、{ $column }列目の{ NAME($target) }に重ねました。
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) }を{ $column }列目へ動かしました。
       *[other] { NAME($card) }とその上の{ card-count }を、{ $column }列目へ動かしました。
    }
said-column-ends = { $column }列目の一番手前は{ NAME($card) }です。
said-column-empty = { $column }列目は空いています。
said-reserve-holds = 予備札は{ $names }です。
said-turned-up = { NAME($card) }がめくれました。
said-collected = { suit-name }の組が完成しました。4組中{ $run }組目です。
    .any = 4組中{ $run }組目が完成しました。
said-won = クリアです！


## Deals

choose-deal = 番号で選ぶ
    .field = ゲーム番号
    .problem = その番号は使えません。{ deal-number-rule }。
deal-number-rule = ゲーム番号は1以上、20桁以内の整数です
deal-is-winnable = うまく進めれば勝てるゲームです。難易度は{ grade-name }です。
    .daily = { $day }の日替わりゲームは、うまく進めれば勝てます。難易度は{ grade-name }です。
level-moved =
    { $direction ->
        [up] ここからゲームが難しくなります。難易度は{ grade-name }です。
       *[down] ここからゲームがやさしくなります。難易度は{ grade-name }です。
    }
no-list-of-deals = 勝てるゲームのリストを読み込めなかったため、ランダムに配りました。
    .daily = 勝てるゲームのリストを読み込めなかったため、日替わりゲームは遊べません。
picker = ルールを選ぶ
    .levels = スコーピオン（マークは1・2・4種類）
    .relatives = 似たルール
    .button = ルール：{ $rules }
    .chosen = { $rules }：{ $summary }
daily = 日替わり
    .entry = 日替わりゲーム
    .play = 今日の日替わりで遊ぶ
    .won = 今日の日替わりゲームはクリア済みです
    .waiting = 今日の日替わりゲームが届いています
calendar =
    .earlier = 前の月
    .later = 次の月
    .won = { $day }、クリア
    .won-late = { $day }、後日クリア
    .streak = { $rules }・連続日数{ $now }日（最高{ $best }日）
    .trophy = トロフィー獲得！{ $month }の日替わりゲームをすべてクリアしました。
    .key = ★ 当日クリア　☆ 後日クリア（連続日数には入りません）


## Saved games

games = ゲーム一覧
    .saved = プレイ記録
    .none = プレイ記録はまだありません。1手動かすと自動で保存されます。
    .damaged = このプレイ記録は壊れているため、開けません。
    .on-table = 表示中
    .delete = 削除
    .deleted = { game-name }を削除しました。
    .restore = 復元
    .share = { game-name.inline }を共有
    .back = ゲーム一覧に戻る
    .more = 以前のプレイ記録を表示
    .fork = このゲームには、別の進め方をしたプレイ記録もあります。この記録は{ $number }手目の{ move-name }から手順が違います（{ $time }）。
    .fork-ahead = このゲームには、ここから先へ進めたプレイ記録もあります（{ $time }）。
game-state =
    { $state ->
        [won] クリア
        [stuck] 手詰まり
        [unwinnable] 勝てないゲーム
        [in-play] プレイ中
       *[unfinished] 途中
    }
    .looked-at = 開いただけ（未プレイ）
offer-to-resume = 途中のゲームがあります：{ game-name.inline }、{ $rules }、{ move-count }
own-game = ゲームを開く
    .field = リンク、ゲーム番号、ゲームのテキストのどれかを貼り付けてください
    .play = これで遊ぶ
    .file = ファイルを開く
    .problem = 開けませんでした：{ $cause }
    .without-server = { $cause }リンクかゲーム番号、またはこのページで保存したテキストを、そのまま貼り付けてください。
save-as-file = このゲームをファイルに保存
download-blocked = ファイルが保存されない場合は、ダウンロードがブロックされています。このテキストをコピーして、{ $file }として保存してください。
copy-deal =
    .link = 最初から遊べるリンクをコピー
    .text = 最初から遊べるテキストをコピー
copy-game =
    .link = 続きから遊べるリンクをコピー
    .text = 続きから遊べるテキストをコピー
paste-this = { $site }でこのゲームを遊ぶには、このテキストをすべてコピーし、「{ menu }」「{ games }」「{ own-game }」の順に選んで貼り付けてください。
copy-link = リンク
    .done = リンクをコピーしました。
    .blocked = 自動でコピーできません。選択されているリンクをコピーしてください。
copy-text = テキスト
    .done = テキストをコピーしました。
    .blocked = 自動でコピーできません。選択されているテキストをコピーしてください。
bad-link = このリンクは使えません：{ $cause }
    .saved = { bad-link }代わりに、保存されていたゲームを開きました。
    .fresh = { bad-link }代わりに、新しく配りました。


## Why a link, a record or a file cannot be read

problem-other = { $text }。
problem-file-unreadable = ファイルを読み込めませんでした。
problem-game-too-large = サイズが1MBを超えています。
problem-deal-number = { deal-number-rule }。「{ $text }」は使えません。
problem-rules = ルールには{ $names }を指定してください。
problem-link-rules = 指定できるルールは{ $names }です。「{ $text }」は使えません。
problem-link-fragment = ゲームの一部が#の後ろ（「{ $text }」）に入っています。
problem-link-twice = { $field }=が2回あります（「{ $text }」と「{ $other }」）。
problem-link-only-moves = 手順だけで、ゲーム番号がありません。
problem-link-other-text = リンクに余分な文字が入っています。
problem-link-no-deal = リンクに「?deal=」がありません。
problem-too-many-moves = 手数が{ $most }手を超えています。
problem-no-move = { $number }手目の「{ $text }」は、手として読み取れません。
problem-illegal-move = { $number }手目の「{ $move }」は、ルール上できない手です。
    .because = { problem-illegal-move }{ $reason }
problem-no-start = 有効なゲーム番号も配置もありません。
problem-history = ゲームの履歴が壊れています。
problem-line = { $number }行目の「{ $text }」を読み取れません。
problem-version = プレイ記録のバージョンが1ではなく「{ $text }」です。
problem-deal-and-position = ゲーム番号と各列のカードの両方が書かれています。どちらか一方にしてください。
problem-columns = 「deal:」の行か、各列を表す「1:」から「{ $columns }:」までの行が必要です。
problem-no-face-down = 「{ $rules }」のルールには裏向きのカードがありません。
problem-reserve-face-up = 「{ $rules }」のルールでは予備札は表向きです。
problem-card-twice = { CARD($card) }が2枚あります。
problem-card-missing = { CARD($card) }が足りません。
problem-reserve-size =
    { $reserve ->
        [dealt] 予備札は{ $size }枚か0枚にしてください。
       *[face-up] 予備札は{ $size }枚以下にしてください。
    }
problem-no-card = 「{ $text }」というカードはありません。
problem-down-on-up = 裏向きの{ $code }が、表向きのカードの上にあります。
problem-puzzle-number = パズルの番号は1～{ $last }です。「{ $text }」は使えません。
problem-puzzle-coach = パズルにはコーチが必要ですが、この環境では動きません。
problem-file-too-large = ファイルが10MBを超えています。
problem-file-cut-short = ファイルが途中で切れているか、壊れています。
problem-file-foreign = スコーピオンの成績ファイルではありません。
problem-file-no-version = ファイルに有効なバージョン情報がありません。
problem-file-newer = より新しいスコーピオンで作られたファイル（バージョン{ $version }）です。
problem-file-no-list =
    { $kind ->
        [result] ファイルに結果のリストがありません。
        [game] ファイルにプレイ記録のリストがありません。
        [puzzle] ファイルにパズルのリストがありません。
       *[mistake] ファイルにミスのリストがありません。
    }
problem-file-result = { $number }件目の結果に、有効な「{ $field }」がありません。
problem-file-resets = ファイル内のリセットの記録が壊れています。
problem-file-damaged =
    { $kind ->
        [game] { $number }件目のプレイ記録が壊れています。
        [puzzle] { $number }件目のパズルが壊れています。
       *[mistake] { $number }件目のミスの記録が壊れています。
    }
problem-storage-full = ブラウザの保存領域がいっぱいか、ブロックされています。
problem-several-moves = { $number }手目の「{ $move }」に当てはまる手が複数あります。{ $moves }と書いてください。
problem-card-too-often = { CARD($card) }が{ $copies }枚より多くあります。
problem-card-foreign = このルールでは{ CARD($card) }を使いません。


## A win

win = クリア！
    .another = 次のゲームへ
    .late = 後日のクリアなので、連続日数には入りません。
    .records = 自己ベスト更新：{ $records }
    .theirs = クリア済みのゲーム
record-name =
    { $record ->
        [time] タイム
       *[streak] 連勝
    }
streak = 連勝
    .shared = { $length }連勝中。
daily-streak = 連続日数
    .shared = 日替わりゲーム{ $length }日連続クリア。
share-win = 結果を共有
    .graded = { $rules }・{ grade-name }
    .helped = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！アシストあり。
    .shown = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！「お手本」を使用。
    .late = 後日クリア。
    .unhelped = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！アシストなし。
    .skill = 実力{ $percent }%。この記録、超えられる？
rival = 友だちはこのゲームを{ move-count }、タイム{ $time }でクリアしました。
    .skill = 実力は{ $percent }%でした。
    .help =
        { $help ->
            [none] アシストは使っていません。
            [shown] 「お手本」を使っています。
           *[some] アシストを使っています。
        }
    .unreadable = リンクの結果データが壊れているため、ゲームだけを開きました。
versus = 結果
    .you = あなた
    .friend = 友だち
    .help = アシスト
    .helped =
        { $help ->
            [none] なし
            [shown] お手本
           *[some] あり
        }


## Statistics

statistics = 成績
    .none = まだ記録がありません。まずは1手動かしてみましょう。
    .played = プレイ数
    .in-play = プレイ中{ $games }
    .won = クリア数
    .percent = { $percent }%
    .best = 最高{ $best }
    .records = 自己ベスト
    .unassisted = アシストなし
    .assisted = アシストあり
    .wins = クリア数
    .best-time = 最短タイム
    .recent = 最近のゲーム
    .help = { $kinds }を使用
    .replay = もう一度遊ぶ
    .action = { game-name }：{ $action }
    .note = クリアせずにほかのゲームに移ると、負けに数えます。ただし、もともと勝てないとわかっているゲームは別です。
    .not-saving = このブラウザでは結果が保存されていません。残すには「{ export }」を選んでください。
rating = 評価点{ $rating }
    .meaning = 評価点は、良い手で上がり、ミスで下がります。運は関係ありません。評価は、ゲームが終わるたびに行います。「{ undo }」などのアシストを使うと、そのゲームのそれ以降の手は評価に入りません。
    .chart = 最近のゲームを終えたときの評価点（古い順）：{ $ratings }。
    .random = ランダムな手 { $rating }
    .method = 攻略法 { $rating }
    .best = 最強コンピューター { $rating }
    .habit = 最近のゲームで、守っていれば一番役に立ったコツは「{ $habit }」です。
    .practise = パズルで練習
help-name =
    { $help ->
        [undo] 「1手戻す」
        [restart] 「最初から」
        [hint] ヒント
        [verdict] コーチ
        [solution] お手本
        [link] リンクの手順
       *[other] { $help }
    }
reset = 成績をリセット
    .since = { $day }のリセット以降の成績です。
    .undo = リセットを取り消す
    .done = 「{ $rules }」の成績を数え直します。日替わりゲームの星はそのまま残ります。
    .undone = 「{ $rules }」の以前のゲームを、また成績に数えます。
export = 書き出す
import = 取り込む
    .done = { $things }を取り込みました。
    .nothing-new = このファイルに新しいデータはありません。
    .problem = 取り込めませんでした：{ $cause }
    .games = ゲーム{ $count }件
    .learning = パズル・ミス{ $count }件
    .cleared = リセットしたため、成績に数えないゲーム：{ $count }件。
learning = 上達の記録
    .solved = 解いたパズル
    .first-go = 1回で正解
    .mistakes = 自分のミス
    .note = 手詰まりになったり、もう勝てないと知らされたりすると、そのゲームで一番痛かったミスがパズルになって出題されます。


## The coach: hints

hint-sentence = { $hint }。
hint-peeked = { $hint }。このヒントは、裏向きのカードを透視して考えました
hint-move =
    { $way ->
        [reserve] 予備札を配りましょう
        [column] { CARD($card) }を{ $column }列目へ動かしましょう
       *[card] { CARD($card) }を{ CARD($target) }に重ねましょう
    }
hint-shifts = { hint-move }。予備札でふさがれるカードが変わります
hint-finishes = { hint-move }。{ $suits }の組が完成します
hint-uses-spare = { hint-move }。予備札を1枚使えます
hint-empties = { hint-move }。{ $source }列目が空きます
hint-turns-up = { hint-move }。カードが1枚めくれます
hint-frees = { hint-move }。{ CARD($second) }を{ CARD($first) }に重ねられるようになります
hint-uncovers = { hint-move }。{ CARD($first) }が一番手前に出ます
hint-leads-to-turn-up = { hint-frees }。カードをめくる手につながります
hint-leads-to-empty = { hint-frees }。空き列を作る手につながります
hint-readies = { hint-move }。予備札を配る先がエースの上か空き列になり、配っても邪魔になりません
hint-unburies = { hint-move }。{ CARD($first) }が、行き先の{ CARD($second) }の下から抜け出せます
hint-habit = { $hint }。コツは「{ $habit }」です
hint-simple = { hint-move }。
    .because = { hint-simple }ただし、このヒントは推測です。{ $excuse }
hint-finishes-run = { hint-move }。1組完成します
hint-slides = { hint-move }。あとの手の準備になります


## The coach: verdicts

thinking = 考え中…
no-answer = 答えを出せません。{ $excuse }
excuse-turned-off = ここではコーチがオフになっています。
excuse-refused = このブラウザかサイトでは、コーチを動かせません。
excuse-not-loaded = コーチを読み込めませんでした。
excuse-not-started = コーチを起動できませんでした。
excuse-broke-down = コーチにエラーが起きました。
excuse-too-long = コーチが時間内に答えられませんでした。
excuse-wrong-line = 問題が起きました。
can-i-win = 勝てる？
    .aside = 自分のゲームに戻ってから聞いてください。
verdict-winnable = はい、まだ勝てます。
verdict-unwinnable = 残念ながら、このゲームは勝てません。
verdict-never-winnable = 残念ながら、勝てません。もともと勝てないゲームでした。
verdict-undecided = 答えが出る前に、コーチが時間切れになりました。
verdict-lost-by = 残念ながら、勝てません。{ $finding }
verdict-lost-as-dealt = もともと勝てないゲームでした。
unseen-reason = 理由には、まだ裏向きのカードが関係しています。
    .reveal = カードを見る
rewind = 巻き戻す
    .done = { $number }手目の前に戻りました。ここからなら勝てます。「1手進める」でまた先へ進めます。
    .needless = 巻き戻さなくても、まだ勝てます。
    .undecided = 勝てる局面までさかのぼろうとしましたが、コーチには見つけられませんでした。
show-me = お手本
    .step = 進む
    .unwinnable = ここからは勝てません。
    .undecided = 勝てる手順が見つかる前に、コーチが時間切れになりました。
move-of = { $total }手中{ $number }手目


## The coach: a knot

knot = 動けないカードを見る
    .step-through = 1つずつ見る
    .page = { $total }件中{ $first }～{ $last }件目：
    .next = 次へ
    .done = 完了
    .clause = { $clause }。
    .last-clause = { $clause }。
    .no-space = { $cards }枚のカードが互いに邪魔をしているため、どの列も空けられません。
    .king = どの列も空けられないため、{ CARD($card) }は動けません。
    .ring = { $cards }枚のカードが互いに邪魔をしているため、この先どれも動けません。
link-on-target = { CARD($card) }の行き先の{ CARD($other) }は、{ CARD($card) }自身の下で裏向きになっていて、この先もめくれません
link-buried = { CARD($card) }の行き先の{ CARD($other) }は、{ $rest }の下敷きになっています
link-face-down = { CARD($card) }は、{ CARD($other) }の下で裏向きになっています
link-rides = { CARD($card) }の行き先の{ CARD($other) }は、{ CARD($card) }自身の上に重なっていて、{ $rest }が動くまでどかせません
link-king = { CARD($card) }は、移るための空き列を作れず、今の場所で組を完成させることもできません
link-in-reserve = { CARD($card) }の行き先の{ CARD($other) }は、まだ予備札の中にあります
link-no-space = どの列も空けられません
link-unreachable = 空き列をどう使っても、{ CARD($card) }を{ CARD($other) }に重ねられません
link-none-first =
    { $count ->
        [1] { $cards }は、行き先をすべて自分でふさいでいるため、この先も動けません
       *[other] { $cards }は、互いに邪魔をしているため、この先どれも動けません
    }
link-none-last =
    { $count ->
        [1] { $cards }は動かす必要がありますが、どかしても、その下のカードに重ねられるカードがほかにありません
       *[other] { $cards }をすべて動かすことはできません。最後の1枚をどかしても、その下のカードに重ねられるカードがほかにないからです
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] すでにクリアしています
       *[other] { $moves }手でクリアできます
    }
reason-searched = すべての手順を試しましたが、どれも勝てません
reason-budget = 探索の上限（{ $nodes }ノード）に達しました
reason-cancelled = 探索を中止しました


## The coach: why a move lost

cause-none = ひと言で言える理由はありません。この先の手をすべて試しましたが、どれも負けになります。
cause-gave-space =
    { $played ->
        [no] その手だと、{ CARD($other) }が空き列を使ってしまいます。
       *[yes] その手で、{ CARD($other) }が空き列を使ってしまいました。
    }
cause-needed-space = そこには先に{ CARD($card) }を置く必要がありました。
cause-topped =
    { $played ->
        [no] その手だと、{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいます。
       *[yes] その手で、{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいました。
    }
cause-topped-later = その手だと、あとで{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいます。
cause-move-first = 先に{ CARD($card) }を動かす必要がありました。
cause-too-soon = 予備札を配るのが早すぎました。
cause-reserve-fills = 予備札を配ると、{ CARD($card) }を置く空き列がなくなります。
cause-reserve-topped =
    { $played ->
        [no] 予備札を配ると、{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいます。
       *[yes] 予備札を配ったため、{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいました。
    }
cause-reserve-topped-later = 予備札を配ると、あとで{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいます。
cause-reserve-covered =
    { $played ->
        [no] 予備札を配ると、{ CARD($card) }の行き先の{ CARD($other) }を、{ CARD($cover) }がふさいでしまいます。
       *[yes] 予備札を配ったため、{ CARD($card) }の行き先の{ CARD($other) }を、{ CARD($cover) }がふさいでしまいました。
    }
cause-changed-landing =
    { $played ->
        [no] その手だと、予備札でふさがれるカードが変わります。
       *[yes] その手で、予備札でふさがれるカードが変わりました。
    }
cause-landing-fills = 配ると、{ CARD($card) }を置く空き列がなくなります。
cause-landing-tops = 配ると、{ CARD($card) }が、行き先の{ CARD($other) }の下敷きになってしまいます。
cause-landing-covers = 配ると、{ CARD($card) }の行き先の{ CARD($other) }がふさがれてしまいます。
cause-gave-target =
    { $played ->
        [no] その手だと、{ CARD($cover) }が{ CARD($other) }に重なります。そこには先に別のカードを置く必要があります。
       *[yes] その手で、{ CARD($cover) }が{ CARD($other) }に重なりました。そこには先に別のカードを置く必要がありました。
    }
cause-moved-too-soon =
    { $played ->
        [no] その手はまだ早すぎます。
       *[yes] その手は早すぎました。
    }
cause-deal-first = 先に予備札を配る必要がありました。


## The coach: Review

finding-won =
    { $traps ->
        [0] クリアしました。
       *[other] 負けにつながる手を{ $traps }通りかわして、クリアしました。
    }
finding-still-winnable = このゲームはまだ勝てます。
finding-never-winnable = もともと勝てないゲームでした。
finding-undecided = まだ勝てるかどうか、コーチには判断できませんでした。
finding-lost-sometime = このゲームはもう勝てません。ただ、どの手からそうなったのかは、コーチにもわかりませんでした。
finding-mistake = { $number }手目の{ move-name }で、勝てなくなりました。
finding-bad-luck = { $number }手目の{ move-name }は悪い手ではありませんが、裏向きのカードの並びのせいで勝てなくなりました。
finding-would-keep = こうしていれば、まだ勝てました：
review = 振り返り
    .move = { $number }手目は{ move-name }。
    .winnable = まだ勝てます。
    .unwinnable = ここからは勝てません。
    .undecided = 勝てるかどうか、コーチには判断できませんでした。
    .already-lost = この時点ですでに勝てなくなっていましたが、見えていたカードからはわかりませんでした。
    .hidden = 裏向きの中身は？
    .why-lost = 負けた理由
    .winning = 勝てる手
    .these-keep = まだ勝てる手：{ $moves }。
    .hindsight = これは、裏向きのカードの中身を知らなければわかりません。
    .trap =
        { $count ->
            [1] ここで落とし穴をかわしました。{ $moves }だと負けていました。試すと理由がわかります。
           *[other] ここで落とし穴をかわしました。負けになる手は、{ $moves }です。どれか試すと理由がわかります。
        }
    .others = ほか{ $others }通り
    .losing-move = 負けになる手
    .why-not = なぜダメ？
    .next-trap = 次の落とし穴
    .first-trap = 最初の落とし穴
    .next-mistake = 次のミス
    .first-mistake = 最初のミス
    .settles-nothing = そのカードは元の場所に戻せるので、勝負の分かれ目はまだ先です。次の手を試しましょう。
that-loses = その手では、勝てなくなります。
review-keeps = 正解です。その手なら、まだ勝てます。
    .offer = 「振り返り」で試した手順なら、まだ勝てます。
    .keep = ここから続ける
review-wins = クリアです！その手順で最後までそろいました。
    .offer = 「振り返り」でクリアできました。アシストありのクリアとして記録できます。
    .keep = クリアを記録する
timeline = タイムライン
    .end = 最後の手のあと
    .previous = 前の手
    .next = 次の手


## The coach: skill and luck

skill = 実力
    .percent = { $percent }%
    .figure = 実力{ $percent }%
    .meaning = 「実力」は、目立ったミスがなければ100%で、ミスのたびに下がります。「運」は、裏向きのカードに恵まれるとプラス、恵まれないとマイナスになります。グラフは、上手な人が、見えているカードだけを頼りに遊んだときの勝率です。
luck =
    { $size ->
       *[other] 運{ $points }ポイント
    }
odds = 見えていた範囲では、勝率は{ $percent }%でした。
    .mistake = その手で、勝率が{ $before }%から{ $after }%に下がりました。
    .fatal = 見えていた範囲では、その手で勝率が{ $before }%から{ $after }%に下がりました。
    .better = もっと良い手は{ move-name }でした。
    .hinted = この手は、コーチが裏向きのカードを透視して教えたものです。
    .slip = 少し損な手で、勝率が{ $before }%から{ $after }%に下がりました。「実力」は下がりません。
    .swing = めくれたカードによって、勝率が{ $before }%から{ $after }%に変わりました。
trial-best = 正解です。見えている範囲では、これより良い手はありません。
trial-sound = 見えている範囲では、その手はミスではありません。
trial-mistake = その手だと、勝率が{ $before }%から{ $after }%に下がります。
compare = 手を比べる
    .move = { move-name }{ $percent }%
    .all = カードを動かすと、その手を試せます。それぞれの勝率：{ $moves }。
    .idle = これらの手は、すぐ元に戻せるので損になりません：{ $moves }。
story-won =
    { $worst ->
        [0] 目立ったミスなくクリアしました。
       *[other] クリアしましたが、{ $worst }手目では余計な危険を冒しました。
    }
story-so-far =
    { $worst ->
        [0] ここまで目立ったミスはありません。
       *[other] ここまでで一番痛かったミスは{ $worst }手目です。
    }
story-never-winnable =
    { $worst ->
        [0] あなたのせいではありません。誰がやっても勝てないゲームでした。
       *[other] 誰がやっても勝てないゲームでしたが、見えていた範囲で考えると、{ $worst }手目はミスでした。
    }
story-bad-luck =
    { $worst ->
        [0] 目立ったミスはありません。裏向きのカードの並びが悪く、{ $lost }手目で勝てなくなりました。
       *[other]
            { $focus ->
                [0] 裏向きのカードの並びが悪く、{ $lost }手目で勝てなくなりました。そのあとの{ $worst }手目はミスでした。
               *[other]
                    { $same ->
                        [1] 一番痛かったミスは{ $focus }手目です。そのあと裏向きのカードの並びが悪く、{ $lost }手目で勝てなくなりました。
                       *[other] { $focus }手目はミスで、{ $worst }手目はもっと痛いミスでした。勝てなくなったのはその間で、裏向きのカードの並びが悪かったためです。
                    }
            }
    }
story-mistake =
    { $same ->
        [1] { $lost }手目のミスで、勝てなくなりました。
       *[other] { $lost }手目のミスで勝てなくなりましたが、勝率をもっと大きく下げたのは、その前の{ $focus }手目です。
    }


## The coach: why a move was a mistake

why-move = { move-name.order }
why-none = { why-move }手では、そうなりません。
why-no-reason = ひと言で言える理由はありません。差が出るのは何手も先です。
why-turns-up = { why-move }と、カードが1枚めくれます。
why-leads-to-turn-up = { why-move }と、{ CARD($second) }を{ CARD($first) }の上に置けるようになり、カードをめくる手につながります。
why-empties = { why-move }と、空き列ができます。
why-leads-to-empty = { why-move }と、{ CARD($second) }を{ CARD($first) }の上に置けるようになり、空き列を作る手につながります。
why-readies = { why-move }と、予備札を配る先がエースの上か空き列になり、配っても邪魔になりません。
why-unburies = { why-move }と、{ CARD($first) }が、行き先の{ CARD($second) }の下から抜け出せます。
why-frees = { why-move }と、{ CARD($second) }を{ CARD($first) }の上に置けるようになります。
why-shows-reserve = 予備札を配ると、カードをあと3枚見てから手を選べます。
why-wastes-space = { why-move }と、空き列を1つ使うのに、カードをめくる手にも、新しい空き列にもつながりません。
why-takes-kings-space = { why-move }と、別のキングがまだ裏向きなのに、1つしかない空き列を使ってしまいます。
why-takes-last-space = { why-move }と、1つしかない空き列を使ってしまいます。
why-takes-space = { why-move }と、空き列を1つ使ってしまいます。
why-covers = 予備札を配ると、{ CARD($second) }の行き先の{ CARD($first) }がふさがれてしまいます。
why-deals = 予備札を配ると、あとでもっと役に立つかもしれないのに、1回きりの機会を使ってしまいます。
why-unreadies = { why-move }と、予備札を配っても邪魔にならない場所（エースの上か空き列）が減ってしまいます。
why-buries = { why-move }と、{ CARD($first) }が、行き先の{ CARD($second) }の下敷きになってしまいます。
why-takes-target = { why-move }と、裏向きのカードの行き先になるかもしれない{ CARD($first) }をふさいでしまいます。
why-piles = { why-move }と、裏向きのカードの上にさらにカードが重なってしまいます。
why-turns-up-in =
    { $moves ->
        [1] { why-move }と、すぐにカードが1枚めくれます。
       *[other] { why-move }と、カードがめくれるまでに全部で{ move-count }かかります。
    }
why-chain =
    { $moves ->
        [1] { why-move }と、見えている範囲では、あとに続く手がありません。
       *[other] { why-move }と、次々にカードを動かせる{ move-count }の連鎖が始まります。
    }


## The method

habit = コツは「{ $habit }」です。
habit-lead-somewhere = 次につながる手を選ぶ
    .rule =
        { $hidden ->
            [no] 空き列を作る手か、ほかのカードの行き先を一番手前に出す手を選びましょう。
           *[yes] カードをめくることにつながる手を選びましょう。なければ、空き列を作る手か、ほかのカードの行き先を一番手前に出す手を選びます。
        }
habit-open-up = 盤面を切り開く
    .rule = カードをめくることや、空き列を作ることにつながる手を選びましょう。
habit-turn-up = カードを早くめくる
    .rule = 一番少ない手数でカードをめくれる手を選びましょう。
habit-keep-unburied = カードを下敷きにしない
    .rule = カードを、その行き先になるカードの下敷きにしないようにしましょう。そうなってしまったら、どかせるときに上のカードをどかします。
habit-keep-spaces = 空き列を取っておく
    .rule =
        { $hidden ->
            [no] 空き列を使うのは、新しい空き列につながるときだけにしましょう。
           *[yes] 空き列を使うのは、カードをめくることや、新しい空き列につながるときだけにしましょう。
        }
habit-save-targets = 裏向きのカードの行き先を残す
    .rule = あとで裏向きのカードの行き先になりそうなカードは、ふさがないようにしましょう。
habit-long-chain = 長い連鎖をねらう
    .rule = 連鎖が一番長く続く手を選びましょう。数えるのは5手までで十分です。
habit-hold-reserve = 予備札に備える
    .rule = 予備札を配るのは後回しにしましょう。1～3列目はなるべく、空き列にするか、一番手前をエースにしておきます。エースの上には、もともと何も置けないからです。


## Puzzles

puzzles = パズル
    .not-loaded = すみません、ゲームの一部を読み込めませんでした。ページを再読み込みしてください。
puzzle = パズル{ $number }・{ grade-name }
    .own = 自分のミスを復習
    .lose = 負けになる手はどれでしょう？動かしてみてください。ほかの手なら、どれを選んでもまだ勝てます。
    .win = ここからクリアしましょう。
    .best = 一番良い手を探しましょう。
    .mistake = 以前ここでミスをしました。もっと良い手を探しましょう。
    .not-best = 残念。{ move-name }より良い手があります。
    .shown-best = 一番良い手は{ move-name }です。
    .settles-nothing = そのカードはすぐ元の場所に戻せるので、別の手を選びましょう。
    .played = 実際のゲームでは{ move-name }を選びました。
    .next = 次のパズル
    .show-answer = 答えを見る
    .play-marked = 印の付いた手を試しましょう。
    .solved = 正解です。
    .followed = これが正解の手です。
    .trap = 落とし穴は{ move-name }でした。
    .see-trap = 落とし穴を見る
    .hint = { move-name }に注目。この手で何がふさがるでしょう？
    .found-loser = 正解です。{ move-name }だと負けになります。
    .shown-loser = 負けになる手は{ move-name }です。
    .keeps = 残念。{ move-name }なら、まだ勝てるので、この手は元に戻します。
    .go-on = いい手です。このままクリアを目指しましょう。
    .share = このパズルを共有
    .shared = { $site } パズル{ $number }：


## The lesson

welcome =
    { $suits ->
        [alternating] 赤と黒を交互に、キングからエースまで順にそろえましょう。
       *[other] 同じマークをキングからエースまで順にそろえましょう。
    }
    .face-down = 裏向きのカードあり
    .lesson = 1分レッスン
lesson = レッスン
    .step = { $number }/{ $total }・{ $words }
    .target =
        { $suits ->
            [alternating] カードの行き先は、列の一番手前にある、色違いで数字が1つ大きいカードの上だけです。
           *[other] カードの行き先は、列の一番手前にある、同じマークで数字が1つ大きいカードの上だけです。
        }2列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。ドラッグでも動かせます。
    .block = 列の途中のカードも、上に重なったカードごと動かせます。7列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。
    .space =
        { $space ->
            [any-card] 空き列にはどのカードでも置けます。
           *[king] 空き列に置けるのはキングだけです。
        }{ CARD($card) }をタップして、2列目へ動かしましょう。
    .fold = { CARD("QH") }から{ CARD("9H") }までのように、順番どおりに並んだカードは、色の濃い1本の帯にまとまります。
    .reserve = 上の隅にある裏向きのカードが予備札です。タップしてみましょう。1ゲームに1回だけ、1～3列目に1枚ずつ配れます。
    .spare = 上の隅にある2枚が予備札です。置けるときに1枚ずつ使えます。{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。
    .run =
        4列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。{ $suits ->
            [alternating] キングからエースまで13枚そろうと場から片付き、4組そろえばクリアです。
           *[other] 同じマークがキングからエースまでそろうと場から片付き、4組そろえばクリアです。
        }
    .trap = 負けにつながる手もあります。試しに4列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねてみましょう。
    .done = ルールは以上です。負けにつながる手もあるので、先を読みましょう。どの手も「1手戻す」で取り消せます。
    .over = レッスンは以上です。「ゲームを始める」を選んでください。
    .undo = 実際のゲームでは、「1手戻す」で取り消せます。
    .other-move = それもルールどおりの手ですが、今は印の付いた手を試しましょう。
    .skip = スキップ
    .start-playing = ゲームを始める


## The guide

guide = 遊び方
    .rules = ルール
    .method = 攻略法
    .relatives = 似たゲーム
guide-goal = 目的
    .text =
        { $suits ->
            [alternating] 赤と黒を交互に、キングからエースまで順に重ねます。完成した組は自動で場から片付き、4組そろえばクリアです。
           *[other] 同じマークのカードを、キングからエースまで順に重ねます。完成した組は自動で場から片付き、4組そろえばクリアです。
        }
guide-moving = 動かし方
    .text =
        { $suits ->
            [alternating] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上に重なったカードも一緒に動きます。行き先は、ほかの列の一番手前にある、色違いで数字が1つ大きいカードです。行き先がいくつかあるときは、タップすると良さそうなほうへ動くか、どこにするか聞かれます。ドラッグならいつでも自分で選べます。
            [four] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上に重なったカードも一緒に動きます。行き先は、同じマーク（スペードにはスペード、ハートにはハート）で数字が1つ大きいカードです。それがほかの列の一番手前にあれば重ねられます。カードを長押しすると、行き先がどこにあるかわかります。
           *[other] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上に重なったカードも一緒に動きます。行き先は、ほかの列の一番手前にある、同じマーク（スペードにはスペード）で数字が1つ大きいカードです。行き先がいくつかあるときは、タップすると良さそうなほうへ動くか、どこにするか聞かれます。ドラッグならいつでも自分で選べます。
        }
guide-losing = 負けになるとき
    .text =
        { $reserve ->
            [face-up] 動かせるカードがなくなると手詰まりです。
           *[dealt] 予備札を配ったあと、動かせるカードがなくなると手詰まりです。
        }エースの上には何も置けず、同じ列のカードに重ねることもできません。「1手戻す」は何度でも使えます。
guide-spaces = 空き列
    .text =
        { $space ->
            [any-card] 表向きのカードならどれでも、上に重なったカードごと空き列に置けます。すでに順番どおりのカードでもかまいません。タップすると、数字が1つ大きいカードに重ねられるならそちらへ、無理なら空き列へ動きます。自分で選ぶにはドラッグします。
           *[king] 空き列に置けるのはキングだけです。上に重なったカードも一緒に動きます。
        }
guide-reserve = 予備札
    .text =
        { $reserve ->
            [face-up] 予備札は表向きです。置ける場所があれば、いつでも1枚ずつ使えます。予備札の上にカードは置けません。
           *[dealt] 好きなときに1回だけ、1～3列目に1枚ずつ配れます。本物のトランプでは配ったら戻せませんが、ここでは「1手戻す」で戻せます。
        }
guide-winnable = すべてのカードの位置を知っている人なら、「{ $rules }」の全ゲームのうち{ $percent }%に勝てます。「{ settings }」で変えない限り、「{ new-deal }」では勝てるゲームを配ります。
guide-method =
    { $reserve ->
        [face-up] まず、今できる手をすべて見渡します。
       *[dealt] まず、予備札を配る手も含めて、今できる手をすべて見渡します。
    }その中から、1つ目のコツに一番よく合う手を残します。次に、2つ目のコツに一番よく合う手を残し、同じように絞っていきます。最後に残った手なら、どれを選んでもかまいません。
    .try = 試してみる
    .wins = 「{ $rules }」の全ゲームでの勝率は、ランダムな手なら{ $random }%、この攻略法なら{ $method }%、最強コンピューター（透視なし）なら{ $best }%です。
guide-chain = 連鎖
    .text = 1手動かすと、別のカードの行き先が一番手前に出ることがあります。そのカードを動かすと、また次のカードが動かせることもあります。このように続く手が「連鎖」です。連鎖の最後にカードがめくれるなら、その最初の手は、カードをめくることに「つながる」手です。ここでは、枠で囲んだ3枚を順に動かせます。
guide-cousins = スパイダーとユーコンの中間
    .text = スコーピオンは、スパイダーのように組をそろえてクリアし、ユーコンのようにどのカードでも上のカードごと動かせるゲームです。
    .rates = スパイダーの難しさは、使うマークの数で変わります。私たちが測ったものではありませんが、よく言われる勝率は、マークが1種類のスパイダーで約33%、4種類で約5%、ユーコンで約25%です。
cousins-game = ゲーム
    .scorpion = スコーピオン
    .spider = スパイダー
    .yukon = ユーコン
cousins-decks = カードの枚数
    .scorpion = 52枚
    .spider = 104枚
    .yukon = 52枚
cousins-columns = 列の数
    .scorpion = 7列
    .spider = 10列
    .yukon = 7列
cousins-builds = 重ね方
    .scorpion = 同じマーク
    .spider = どのマークでも
    .yukon = 赤黒交互
cousins-moves = 動かし方
    .scorpion = 表向きならどれでも、上のカードごと
    .spider = 同じマークで順番どおりのカードだけ
    .yukon = 表向きならどれでも、上のカードごと
cousins-won = クリア条件
    .scorpion = 同じマークの組を4つそろえる
    .spider = 同じマークの組を8つそろえる
    .yukon = エースから順に4つの山を積み上げる
