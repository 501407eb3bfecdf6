### Japanese. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: solitaire ソリティア; Scorpion スコーピオン; suit マーク (スート in the rule sets' names);
### スペード, ハート, ダイヤ, クラブ; エース, ジャック, クイーン, キング; column 列; its end 一番手前;
### empty column 空き列; reserve 山札; run 組; a deal ゲーム; to deal 配る; face up 表向き;
### face down 裏向き; undo 1手戻す; redo 1手進める; hint ヒント; to win クリア, 勝つ;
### a way to win 勝ち筋; coach コーチ; Review 振り返り; Show me お手本; trap 落とし穴; skill 実力.
### Habit コツ; chain 連鎖; the method 攻略法; rating 評価点.
### Sentences are in the です・ます style, with no spaces around numbers or cards.


language-name = 日本語
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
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
    .one =
        { $suit ->
            [C] クローバー
            [D] ダイヤモンド
            [H] ハート
           *[S] スペード
        }
both = { $first }と{ $second }
either = { $first }か{ $second }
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
        [daily] { $day }のデイリー
        [position] カスタム配置
       *[deal] ゲーム{ $deal }
    }
    .inline =
        { $kind ->
            [daily] { $day }のデイリー
            [position] カスタム配置
           *[deal] ゲーム{ $deal }
        }
    .graded = { game-name }・{ grade-name }
move-name =
    { $way ->
        [reserve] 山札を配る
        [column] { CARD($card) }を{ $column }列目へ
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] 山札
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] 山札を配る
            [column] { CARD($card) }を{ $column }列目へ動かす
           *[card] { CARD($card) }を{ CARD($target) }に重ねる
        }
card-in-column =
    { $column ->
        [0] { $face }（山札）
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
    .layout = { layout-seven-columns }1～4列目の奥の3枚は裏向きで、上のカードがなくなるとめくれます。
rules-scorpion-ii = スコーピオンII
    .summary = 基本はクラシックと同じで、裏向きは9枚だけです。
    .layout = { layout-seven-columns }1～3列目の奥の3枚は裏向きで、上のカードがなくなるとめくれます。
rules-wasp = ワスプ
    .summary = 基本はクラシックと同じで、空き列にはどのカードでも置けます。
    .layout = { rules-classic.layout }
rules-three-blind-mice = 3匹のねずみ
    .summary = 短い列が10列あり、裏向きは9枚。山札の2枚は好きなときに使えます。
    .layout = トランプ1組を5枚ずつ10列に並べ、残りの2枚を山札にします。8～10列目の奥の3枚は裏向きで、上のカードがなくなるとめくれます。
layout-seven-columns = トランプ1組を7枚ずつ7列に並べ、残りの3枚を山札にします。
rules-one-suit = 1スート
    .summary = 基本はクラシックと同じで、マークはスペードだけです。
    .layout = カードはすべてスペードで、同じものが4枚ずつあります。{ layout-of-several-targets }
rules-two-suits = 2スート
    .summary = 基本はクラシックと同じで、マークはスペードとハートだけです。
    .layout = カードはスペードとハートだけで、同じものが2枚ずつあります。{ layout-of-several-targets }
rules-scorpion-tail = サソリの尾
    .summary = 基本はクラシックと同じで、赤と黒を交互に重ねます。
    .layout = { rules-classic.layout }
layout-of-several-targets = 52枚のカードを7枚ずつ7列に並べ、残りの3枚を山札にします。1～4列目の奥の3枚は裏向きで、上のカードがなくなるとめくれます。


## The page

site-name = スコーピオン
site-title = スコーピオン・ソリティア
site-description = { $title }：無料でじっくり、オフラインでも遊べます。
needs-script = { $name }で遊ぶにはJavaScriptが必要です。
not-started = ゲームを起動できていません。2022年以降のブラウザと、初回はインターネット接続が必要です。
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
    .nothing = すでに最初の配置です。
hint = ヒント
new-deal = 新規ゲーム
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
finish = 仕上げる
    .offer = もうクリアしたも同然です。
no-moves = 手詰まりです
    .slides = 役に立つ手がありません
only-slides = 残っているのは、カードを行き来させるだけで先に進まない手ばかりです。
no-move-is-left = もう動かせるカードがありません。


## The board

board = 盤面
    .keys = 矢印キーでカードを選び、Enterで動かします。はてなキーでキーの一覧を表示します。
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
board-reserve = 山札を配る
    .shown = 山札を配る：{ $names }
    .spare = 山札、{ card-count }
    .spent = 山札はもうありません
can-take = { CARD($follower) }を重ねられます。
which-column = { CARD($card) }をどの列に動かしますか？
    .before-reserve = { which-column }山札は1～{ $last }列目に配られます。
fan-advice = 長い列は、長押しすると広げて見られます。
one-tap = タップは1回で十分です。{ CARD($card) }はもう動きました。
    .offer = カードと移動先を順にタップする操作にしますか？
    .accept = 2回タップにする
    .where = 2回タップの操作は「{ settings }」で選べます。


## Why a move is refused

refusal-unseen = そのカードは表向きではありません。
refusal-placed = { CARD($card) }はすでに{ CARD($target) }の上にあります。
refusal-same-column = { CARD($card) }の行き先の{ CARD($target) }は、同じ列にあります。
refusal-covered = { CARD($card) }の行き先の{ CARD($target) }は、ほかのカードの下にあります。
refusal-target-unseen = { CARD($card) }の行き先の{ CARD($target) }は、まだ見えていません。
refusal-target-spare = { CARD($card) }の行き先の{ CARD($target) }は、まだ山札にあります。
refusal-no-space = キングを動かすには空き列が必要です。
refusal-king-on-card = キングは空き列にしか動かせません。
refusal-not-king = 空き列に置けるのはキングだけです。
refusal-on-ace = エースの上には何も置けません。
refusal-wrong-suit = マークが違います。{ CARD($card) }は{ CARD($target) }の上にしか置けません。
refusal-wrong-rank = 数字が違います。{ CARD($card) }は{ CARD($target) }の上にしか置けません。
refusal-none-empty = 空き列がありません。
refusal-no-such-column = その列はありません。
refusal-slot = キングからエースまでそろうと、自動で置き場に移ります。
refusal-reserve-spare = この山札のカードは1枚ずつ動かします。
refusal-reserve-spent = 山札はもうありません。
refusal-no-target = { CARD($card) }を動かすには、ほかの列の一番手前に{ $targets }が必要です。
refusal-no-other-target = { CARD($card) }はすでに順番どおりで、ほかに一番手前が{ $targets }の列もありません。
refusal-no-fit = { CARD($card) }は{ $targets }の上にしか置けません。
refusal-own-column = { CARD($card) }はすでにその列にあります。
refusal-names-source = このゲームでは、手に移動元の列は書きません。


## Settings

settings = 設定
    .play = プレイ
    .display = 表示
    .controls = 操作
setting-language = 言語
    .offline = その言語はまだダウンロードされていません。オンラインのときにもう一度選んでください。
setting-deals = 新規ゲーム
    .note = 「完全ランダム」以外は、クリアできる配置になります
    .level = 評価点に合わせる
    .winnable = 全難易度
    .easy = 初級
    .medium = 中級
    .hard = 上級
    .expert = 超上級
    .any = 完全ランダム
setting-verdicts = まだ勝てるかを1手ごとに知らせる
setting-hints = ヒント
    .note = 「必勝」は裏向きのカードも見て考えます。「フェア」は見えているカードだけで考えます。
    .winning = 必勝
    .fair = フェア
setting-movable = 動かせるカードに印を付ける
setting-sound = 効果音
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
    .note = 今できる手をすべて、カードの下に表示します


## Keys

keys = キー操作
key-arrows = 矢印キー
    .use = カードを選びます。HomeとEndで列の両端に移ります。
key-enter = Enter
    .use = カードを動かします。列を聞かれたら、その番号を入力します。
key-shift-enter = Shift+Enter
    .use = 動かす先の列を番号で指定します。10列目は0です。
key-card = 8h
    .use = ad、10s、kcのように入力して、そのカードを選びます。cはクラブ、dはダイヤ、hはハート、sはスペードです。
key-undo = Ctrl+Z
    .use = 1手戻します。Shiftも一緒に押すか、Ctrl+Yで1手進めます。
key-escape = Esc
    .use = キャンセルするか、閉じます。
shortcut-reserve = 山札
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
typed-suit-first = 8h（ハートの8）のように、数字を先に入力してください。「?」でキーの一覧を表示します。


## The board in words

legal-moves = 今できる手
    .row = できる手
    .space = 空いている{ $column }列目へ
    .to-space = { NAME($card) }を{ $column }列目へ動かす
find-card = カードを探す
    .field = カード（例：スペードのクイーン、ハートの8なら8hでも可）
    .columns = 列
where-collected = { CARD($card) }は、完成した組と一緒に片付きました。
where-absent = このゲームに{ CARD($card) }はありません。
where-unseen = { CARD($card) }はまだ見えていません。
where-reserve = { CARD($card) }は山札にあります。
where-column =
    { $cards ->
        [0] { CARD($card) }は{ $column }列目の一番手前にあります。
       *[other] { CARD($card) }は{ $column }列目にあり、上に{ card-count }重なっています。
    }
it-can-move = 今動かせます。
read-reserve = 山札：{ $contents }。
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
    .spare = 1手戻しました。{ NAME($card) }は山札に戻りました。
    .reserve = 1手戻しました。山札を配る前に戻りました。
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
said-reserve-holds = 山札には{ $names }があります。
said-turned-up = { NAME($card) }がめくれました。
said-collected = { suit-name }がそろいました。4組中{ $run }組目です。
    .any = 1組そろいました。4組中{ $run }組目です。
said-won = クリアです！


## Deals

choose-deal = 選択・共有
    .field = ゲーム番号
    .problem = その番号は使えません。{ deal-number-rule }。
deal-number-rule = ゲーム番号は1以上、20桁以内の整数です
deal-is-winnable = クリアできる配置です。難易度は{ grade-name }です。
    .daily = { $day }のデイリーはクリアできる配置です。難易度は{ grade-name }です。
level-moved =
    { $direction ->
        [up] これからは配置が難しくなります。難易度は{ grade-name }です。
       *[down] これからは配置がやさしくなります。難易度は{ grade-name }です。
    }
no-list-of-deals = クリアできる配置のリストを読み込めなかったため、ランダムに配りました。
    .daily = クリアできる配置のリストを読み込めなかったため、デイリーは遊べません。
picker = ゲームを選ぶ
    .levels = スコーピオン（1・2・4スート）
    .relatives = 仲間のゲーム
    .button = ルール：{ $rules }
    .chosen = { $rules }：{ $summary }
    .percent = { $percent }%
    .description = { $summary }クリアできる配置は{ $percent }%です。
    .note = 数字は、すべてのカードを知ったうえで完璧にプレイすればクリアできる配置の割合です。「設定」で変えない限り、「新規ゲーム」ではクリアできる配置が選ばれます。
picker-share = クリア可能
daily = デイリー
    .entry = デイリーチャレンジ
    .play = 今日のデイリーに挑戦
    .won = 今日のデイリーはクリア済みです
    .waiting = 今日のデイリーが届いています
calendar =
    .earlier = 前の月
    .later = 次の月
    .won = { $day }、クリア
    .won-late = { $day }、後日クリア
    .streak = { $rules }・{ $now }日連続（最高{ $best }日）
    .trophy = この月のデイリーをすべてクリアしました。
    .key = ★ 当日クリア　☆ 後日クリア（連続日数には入りません）


## Saved games

games = ゲーム一覧
    .saved = 保存済み
    .none = まだゲームがありません。1手動かすと自動で保存されます。
    .damaged = このゲームはデータが壊れているため開けません。
    .on-table = 表示中
    .delete = 削除
    .deleted = { game-name }を削除しました。
    .restore = 復元
    .share = { game-name.inline }を共有
    .back = ゲーム一覧に戻る
    .more = 以前のゲームを表示
    .fork = { $time }に、{ $number }手目の「{ move-name }」で、このゲームの別のコピーから分岐しました。
    .fork-ahead = { $time }に、このゲームの別のコピーがここから先へ進みました。
game-state =
    { $state ->
        [won] クリア
        [stuck] 手詰まり
        [unwinnable] クリア不可
        [in-play] プレイ中
       *[unfinished] 中断中
    }
    .looked-at = { game-state }（閲覧のみ）
offer-to-resume = 途中のゲームがあります：{ game-name.inline }、{ $rules }、{ move-count }
own-game = 読み込み
    .field = 配置、プレイ記録、リンク、ゲーム番号のどれかを貼り付け
    .play = これで遊ぶ
    .file = ファイルを開く
    .problem = 開けませんでした：{ $cause }
    .without-server = { $cause }サーバーがないときに読み込めるのは、このページの保存形式のプレイ記録や配置、リンク、ゲーム番号だけです。
save-as-file = このゲームをファイルに保存
download-blocked = ファイルが保存されない場合は、ダウンロードがブロックされています。このテキストをコピーして、{ $file }として保存してください。
copy-deal-link = この配置のリンクをコピー
copy-game-link = ここまでのプレイのリンクをコピー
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
problem-deal-and-position = プレイ記録に書けるのは、ゲーム番号か配置のどちらか一方だけです。
problem-columns = プレイ記録には、「deal:」の行か、「1:」から「{ $columns }:」までの列が必要です。
problem-no-face-down = 「{ $rules }」のルールには裏向きのカードがありません。
problem-reserve-face-up = 「{ $rules }」のルールでは山札は表向きです。
problem-card-twice = { CARD($card) }が2枚あります。
problem-card-missing = { CARD($card) }が足りません。
problem-reserve-size =
    { $reserve ->
        [dealt] 山札は{ $size }枚か0枚にしてください。
       *[face-up] 山札は{ $size }枚以下にしてください。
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
        [game] ファイルに保存済みゲームのリストがありません。
        [puzzle] ファイルにパズルのリストがありません。
       *[mistake] ファイルにミスのリストがありません。
    }
problem-file-result = { $number }件目の結果に、有効な「{ $field }」がありません。
problem-file-resets = ファイル内のリセットの記録が壊れています。
problem-file-damaged =
    { $kind ->
        [game] { $number }件目の保存済みゲームが壊れています。
        [puzzle] { $number }件目のパズルが壊れています。
       *[mistake] { $number }件目のミスの記録が壊れています。
    }
problem-storage-full = ブラウザの保存領域がいっぱいか、ブロックされています。
problem-several-moves = { $number }手目の「{ $move }」に当てはまる手が複数あります。{ $moves }と書いてください。
problem-card-too-often = { CARD($card) }が{ $copies }枚より多くあります。
problem-card-foreign = このゲームに{ CARD($card) }はありません。


## A win

win = クリア！
    .another = 次のゲームへ
    .late = 後日のクリアなので、連続日数には入りません。
    .records = 新記録：{ $records }
    .theirs = クリア済みのゲーム
record-name =
    { $record ->
        [time] タイム
        [moves] 手数
       *[streak] 連勝
    }
streak = 連勝
    .shared = { $length }連勝中。
daily-streak = 連続日数
    .shared = デイリー{ $length }日連続クリア。
share-win = 結果を共有
    .helped = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！アシストあり。
    .shown = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！「お手本」を使用。
    .late = 後日クリア。
    .unhelped = { $site } { game-name.inline }（{ $kind-of-deal }）を{ move-count }、タイム{ $time }でクリア！アシストなし。
    .skill = 実力{ $percent }%。この記録、超えられる？
rival = 友だちはこの配置を{ move-count }、タイム{ $time }でクリアしました。
    .skill = 実力は{ $percent }%でした。
    .help =
        { $help ->
            [none] アシストは使っていません。
            [shown] 「お手本」を使っています。
           *[some] アシストを使っています。
        }
    .unreadable = リンクの結果データが壊れているため、配置だけを開きました。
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
    .records = ベスト記録
    .unassisted = アシストなし
    .assisted = アシストあり
    .wins = クリア数
    .best-time = 最短タイム
    .fewest-moves = 最少手数
    .recent = 最近のゲーム
    .help = { $kinds }を使用
    .replay = もう一度遊ぶ
    .action = { game-name }：{ $action }
    .note = 途中で離れたゲームは負けに数えます。クリアできないとわかっている配置は除きます。
    .not-saving = このブラウザでは結果が保存されていません。残すにはエクスポートしてください。
rating = 評価点{ $rating }
    .meaning = 評価点は運ではなく、あなたの判断で上下します。評価はゲームが終わってから行われ、初めて「1手戻す」かアシストを使う前の手だけが対象になります。
    .chart = 最近のゲームを終えたときの評価点（古い順）：{ $ratings }。
    .random = ランダムな手 { $rating }
    .method = 攻略法 { $rating }
    .best = 最強コンピューター { $rating }
    .habit = 最近、守れずに一番損をしたコツは「{ $habit }」です。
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
    .done = 「{ $rules }」の成績を数え直します。毎日の星はそのまま残ります。
    .undone = 「{ $rules }」の以前のゲームを、また成績に数えます。
export = エクスポート
import = インポート
    .done = { $things }をインポートしました。
    .nothing-new = このファイルに新しいデータはありません。
    .problem = インポートできませんでした：{ $cause }
    .games = ゲーム{ $count }件
    .learning = パズル・ミス{ $count }件
    .cleared = リセットにより成績に入らないゲーム：{ $count }件。
learning = 上達の記録
    .solved = パズル正解
    .first-go = 一発正解
    .mistakes = 自分のミス
    .note = もう勝てないとわかると、そのゲームで一番痛かったミスがパズルになって出題されます。


## The coach: hints

hint-sentence = { $hint }。
hint-peeked = { $hint }。このヒントは、隠れたカードを見て考えました
hint-move =
    { $way ->
        [reserve] 山札を配りましょう
        [column] { CARD($card) }を{ $column }列目へ
       *[card] { CARD($card) }を{ CARD($target) }の上へ
    }
hint-shifts = { hint-move }。山札が重なる先が変わります
hint-finishes = { hint-move }。{ $suits }がそろいます
hint-uses-spare = { hint-move }。山札のカードを使う手です
hint-empties = { hint-move }。{ $source }列目が空きます
hint-turns-up = { hint-move }。カードが1枚めくれます
hint-frees = { hint-move }。{ CARD($first) }に{ CARD($second) }を重ねられるようになります
hint-uncovers = { hint-move }。{ CARD($first) }が手前に出ます
hint-leads-to-turn-up = { hint-frees }。カードをめくる手につながります
hint-leads-to-empty = { hint-frees }。空き列を作る手につながります
hint-readies = { hint-move }。山札を配る先がエースの上か空き列になります
hint-unburies = { hint-move }。{ CARD($first) }が行き先の{ CARD($second) }の下から抜け出せます
hint-habit = { $hint }。コツは「{ $habit }」です
hint-simple = { move-name.order }手があります。
    .because = { hint-simple }これは簡易ヒントです。{ $excuse }
hint-finishes-run = { hint-move }。1組そろいます
hint-slides = { hint-move }。あとの手の準備になります


## The coach: verdicts

thinking = 考え中…
no-answer = 答えを出せません。{ $excuse }
no-verdict = 判定できません。{ $excuse }
excuse-turned-off = ここではコーチがオフになっています。
excuse-no-workers = この環境ではWeb Workerが使えません。
excuse-no-webassembly = この環境ではWebAssemblyが使えません。
excuse-not-loaded = コーチを読み込めませんでした。
excuse-not-started = コーチを起動できませんでした。
excuse-broke-down = コーチにエラーが起きました。
excuse-too-long = コーチが時間内に答えられませんでした。
excuse-wrong-line = コーチが見つけた手順では勝てませんでした。
can-i-win = まだ勝てる？
    .short = 勝てる？
    .aside = 自分のゲームに戻ってから聞いてください。
verdict-winnable = はい、まだ勝てます。
verdict-unwinnable = 残念ながら、このゲームは勝てません。
verdict-never-winnable = 残念ながら、勝てません。最初から勝てない配置でした。
verdict-undecided = わかりません。答えが出る前に、コーチが時間切れになりました。
verdict-lost-by = 残念ながら、勝てません。{ $finding }
verdict-lost-as-dealt = 最初から勝てない配置でした。
unseen-reason = 理由には、まだ見えていないカードが関係しています。
    .reveal = カードを見る
rewind = 巻き戻す
    .done = { $number }手目の前に戻りました。ここからなら勝てます。「1手進める」でまた先へ進めます。
    .needless = 巻き戻さなくても、まだ勝てます。
    .undecided = さかのぼっても、勝てる局面をコーチは見つけられませんでした。
show-me = お手本
    .step = 次へ
    .unwinnable = ここからは勝てません。
    .undecided = 勝ち筋が見つかる前に、コーチが時間切れになりました。
move-of = { $total }手中{ $number }手目


## The coach: a knot

knot = 動けないカードを見る
    .step-through = 順に見る
    .page = { $total }件中{ $first }～{ $last }件目：
    .next = 次へ
    .done = 完了
    .clause = { $clause }。
    .last-clause = { $clause }。
    .no-space = { $cards }枚のカードが互いに動くのを待っていて、どの列も空けられません。
    .king = どの列も空けられないため、{ CARD($card) }は動けません。
    .ring = { $cards }枚のカードが互いに動くのを待っていて、どれも先に動けません。
link-on-target = { CARD($card) }に必要な{ CARD($other) }は、{ CARD($card) }自身の下で裏向きになっていて、めくれません
link-buried = { CARD($card) }に必要な{ CARD($other) }は、{ $rest }の下にあります
link-face-down = { CARD($card) }は、{ CARD($other) }の下で裏向きになっています
link-rides = { CARD($card) }に必要な{ CARD($other) }は、{ $rest }が動くまで{ CARD($card) }の上に乗ったままです
link-king = { CARD($card) }には空き列か組の完成が必要ですが、これらのカードがあるため、どちらもできません
link-in-reserve = { CARD($card) }に必要な{ CARD($other) }は、まだ山札にあります
link-no-space = どの列も空けられません
link-unreachable = 空き列をどう使っても、{ CARD($card) }を{ CARD($other) }に重ねられません
link-none-first =
    { $count ->
        [1] { $cards }は、行き先をすべて自分でふさいでいるため動けません
       *[other] { $cards }は互いに動くのを待っていて、どれも先に動けません
    }
link-none-last =
    { $count ->
        [1] { $cards }の下のカードには、ほかに重ねられるカードが残っていません
       *[other] { $cards }のどれを最後に動かしても、その下のカードに重ねられるカードが残りません
    }
link-cards = { $first }、{ $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] すでにクリアしています
       *[other] { $moves }手でクリアできます
    }
reason-searched = すべての手順を調べましたが、勝ち筋はありません
reason-budget = 探索の上限（{ $nodes }ノード）に達しました
reason-cancelled = 探索を中止しました


## The coach: why a move lost

cause-none = ひと言で言える理由はありません。この先の手をすべて試しましたが、どれも負けになります。
cause-gave-space =
    { $played ->
        [no] その手だと、空き列を{ CARD($other) }で埋めてしまいます。
       *[yes] その手で、空き列を{ CARD($other) }で埋めてしまいました。
    }
cause-needed-space = そこは先に{ CARD($card) }が使うべき場所でした。
cause-topped =
    { $played ->
        [no] その手だと、{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいます。
       *[yes] その手で、{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいました。
    }
cause-topped-later = その手だと、あとで{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいます。
cause-move-first = 先に{ CARD($card) }を動かす必要がありました。
cause-too-soon = 山札を配るには早すぎました。
cause-reserve-fills = 山札を配ると、{ CARD($card) }を置く空き列がなくなります。
cause-reserve-topped =
    { $played ->
        [no] 山札を配ると、{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいます。
       *[yes] 山札を配ったため、{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいました。
    }
cause-reserve-topped-later = 山札を配ると、あとで{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいます。
cause-reserve-covered =
    { $played ->
        [no] 山札を配ると、{ CARD($card) }に必要な{ CARD($other) }を{ CARD($cover) }がふさいでしまいます。
       *[yes] 山札を配ったため、{ CARD($card) }に必要な{ CARD($other) }を{ CARD($cover) }がふさいでしまいました。
    }
cause-changed-landing =
    { $played ->
        [no] その手だと、山札が重なる先が変わります。
       *[yes] その手で、山札が重なる先が変わりました。
    }
cause-landing-fills = 配ると、{ CARD($card) }を置く空き列がなくなります。
cause-landing-tops = 配ると、{ CARD($card) }が行き先の{ CARD($other) }の下に埋もれてしまいます。
cause-landing-covers = 配ると、{ CARD($card) }に必要な{ CARD($other) }がふさがれてしまいます。
cause-gave-target =
    { $played ->
        [no] その手だと、{ CARD($other) }の上を{ CARD($cover) }で埋めてしまいます。
       *[yes] その手で、{ CARD($other) }の上を{ CARD($cover) }で埋めてしまいました。
    }
cause-moved-too-soon =
    { $played ->
        [no] その手はまだ早すぎます。
       *[yes] その手は早すぎました。
    }
cause-deal-first = 先に山札を配る必要がありました。


## The coach: Review

finding-won =
    { $traps ->
        [0] クリアしました。
       *[other] 落とし穴を{ $traps }か所かわして、クリアしました。
    }
finding-still-winnable = このゲームはまだ勝てます。
finding-never-winnable = 最初から勝てない配置でした。
finding-undecided = まだ勝てるかどうか、コーチには判断できませんでした。
finding-lost-sometime = このゲームはもう勝てません。ただ、どの手からそうなったのかは、コーチにもわかりませんでした。
finding-mistake =
    { $way ->
        [reserve] { $number }手目に山札を配ったところで、勝ち筋が消えました。
        [column] { $number }手目に{ CARD($card) }を{ $column }列目へ動かしたところで、勝ち筋が消えました。
       *[card] { $number }手目に{ CARD($card) }を動かしたところで、勝ち筋が消えました。
    }
finding-bad-luck = { $number }手目の「{ move-name }」は、見えていた範囲ではミスではありませんが、隠れたカードのせいで勝ち筋が消えました。
finding-would-keep = 次の手なら勝ち筋が残っていました：
review = 振り返り
    .move = { $number }手目、「{ move-name }」。
    .winnable = まだ勝てます。
    .unwinnable = ここからは勝てません。
    .undecided = 勝てるかどうか、コーチには判断できませんでした。
    .already-lost = すでに勝ち筋は消えていましたが、見えていた範囲ではわかりませんでした。
    .hidden = 隠れたカード
    .why-lost = 負けた理由
    .winning = 勝てる手
    .these-keep = 勝ち筋を残す手：{ $moves }。
    .hindsight = これは、隠れたカードを知らなければ分かりません。
    .trap = ここには負けにつながる手がありました：{ $moves }。試すと理由がわかります。
    .and-more = { $moves }、ほか{ $others }手
    .losing-move = 敗因の手
    .why-not = なぜダメ？
    .next-trap = 次の落とし穴
    .first-trap = 最初の落とし穴
    .next-mistake = 次のミス
    .first-mistake = 最初のミス
    .settles-nothing = その手は元に戻せるので、損はありません。次の手を試しましょう。
that-loses = その手では勝ち筋が消えてしまいます。
review-keeps = 正解です。その手なら勝ち筋が残ります。
    .offer = 「振り返り」で試した手なら、勝ち筋が残ります。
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
    .meaning = 「実力」は、勝つチャンスのうち、逃さずに残せた割合です。「運」は、隠れたカードが見えたときに、勝率が何ポイント上下したかを表します。グラフは、裏をのぞかない上手なプレイヤーにとっての勝率です。
luck =
    { $size ->
       *[other] 運{ $points }ポイント
    }
odds = 見えていた範囲では、勝率は{ $percent }%でした。
    .mistake = その手で、勝率が{ $before }%から{ $after }%に下がりました。
    .better = もっと良い手は「{ move-name }」でした。
    .hinted = この手は、コーチが隠れたカードを知ったうえで教えたものです。
    .slip = { $before }%から{ $after }%への小さな損で、実力には数えません。
    .swing = 出てきたカードで、勝率が{ $before }%から{ $after }%になりました。
trial-best = 正解です。見えている範囲では、これより良い手はありません。
trial-sound = 見えている範囲では、その手はミスではありません。
trial-mistake = その手だと、勝率が{ $before }%から{ $after }%に下がります。
compare = 手を比べる
    .move = 「{ move-name }」は{ $percent }%
    .all = 動かすと、その手を試せます。それぞれの勝率：{ $moves }。
    .idle = 元に戻せて損のない手：{ $moves }。
story-won =
    { $worst ->
        [0] 目立ったミスなくクリアしました。
       *[other] クリアしましたが、{ $worst }手目では余計な危険を冒しました。
    }
story-so-far =
    { $worst ->
        [0] ここまで目立ったミスはありません。
       *[other] ここまでで一番痛かったのは{ $worst }手目です。
    }
story-never-winnable =
    { $worst ->
        [0] カードのせいです。誰がやっても勝てない配置でした。
       *[other] 誰がやっても勝てない配置でしたが、見えていた範囲で考えると、{ $worst }手目はミスでした。
    }
story-bad-luck =
    { $worst ->
        [0] { $lost }手目に、隠れたカードのせいで勝ちを逃しました。目立ったミスはありません。
       *[other]
            { $focus ->
                [0] { $lost }手目に、隠れたカードのせいで勝ちを逃しました。また、{ $worst }手目はミスでした。
               *[other]
                    { $same ->
                        [1] 一番痛かったミスは{ $focus }手目です。そのあと{ $lost }手目に、隠れたカードのせいで勝ち筋が消えました。
                       *[other] { $focus }手目はミスで、{ $worst }手目はもっと痛いミスでした。その2手の間に、隠れたカードのせいで勝ち筋が消えました。
                    }
            }
    }
story-mistake =
    { $same ->
        [1] { $lost }手目のミスで勝ちを逃しました。
       *[other] { $lost }手目のミスで勝ちを逃しましたが、もっと痛かったのは{ $focus }手目です。
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] 山札を配る
        [column] { CARD($card) }を{ $column }列目へ動かす
       *[card] { CARD($card) }を動かす
    }
why-none = { why-move }場合は、そうなりません。
why-no-reason = ひと言で言える理由はありません。差が出るのは何手も先です。
why-turns-up = { why-move }と、カードが1枚めくれます。
why-leads-to-turn-up = { why-move }と、{ CARD($first) }に{ CARD($second) }を重ねられるようになり、カードをめくる手につながります。
why-empties = { why-move }と、空き列ができます。
why-leads-to-empty = { why-move }と、{ CARD($first) }に{ CARD($second) }を重ねられるようになり、空き列を作る手につながります。
why-readies = { why-move }と、山札を配る先がエースの上か空き列になります。
why-unburies = { why-move }と、{ CARD($first) }が行き先の{ CARD($second) }の下から抜け出せます。
why-frees = { why-move }と、{ CARD($first) }に{ CARD($second) }を重ねられるようになります。
why-shows-reserve = 山札を配ると、カードをあと3枚見てから手を選べます。
why-wastes-space = { why-move }と、空き列を1つ使うのに、別の空き列を作ることにも、カードをめくることにもつながりません。
why-takes-kings-space = { why-move }と、別のキングがまだ隠れているのに、1つしかない空き列を埋めてしまいます。
why-takes-last-space = { why-move }と、1つしかない空き列を埋めてしまいます。
why-takes-space = { why-move }と、空き列を1つ使ってしまいます。
why-covers = 山札を配ると、{ CARD($second) }に必要な{ CARD($first) }がふさがれてしまいます。
why-deals = 今山札を配ると、配るタイミングをもう選べなくなります。
why-unreadies = { why-move }と、山札を配る先にできたはずのエースか空き列がなくなります。
why-buries = { why-move }と、{ CARD($first) }が行き先の{ CARD($second) }の下に埋もれてしまいます。
why-takes-target = { why-move }と、隠れたカードに必要かもしれない{ CARD($first) }をふさいでしまいます。
why-piles = { why-move }と、裏向きのカードの上にさらにカードが重なってしまいます。
why-turns-up-in =
    { $moves ->
        [1] { why-move }と、すぐにカードが1枚めくれます。
       *[other] { why-move }と、カードがめくれるまでに全部で{ move-count }かかります。
    }
why-chain =
    { $moves ->
        [1] { why-move }場合は、そこから続く手が見当たりません。
       *[other] { why-move }と、1手ごとに次の手ができる、{ move-count }の連鎖が始まります。
    }


## The method

habit = コツは「{ $habit }」です。
habit-lead-somewhere = 先につながる手を選ぶ
    .rule =
        { $hidden ->
            [no] 空き列を作る手か、ほかのカードを重ねられるカードを手前に出す手を選びましょう。
           *[yes] 連鎖でカードがめくれる手を選び、それがなければ、空き列を作る手か、ほかのカードを重ねられるカードを手前に出す手を選びましょう。
        }
habit-open-up = 盤面を切り開く
    .rule = 連鎖でカードがめくれるか、空き列ができる手を選びましょう。
habit-turn-up = カードを早くめくる
    .rule = 連鎖でカードがめくれるまでの手数が、一番少ない手を選びましょう。
habit-keep-unburied = カードを埋もれさせない
    .rule = あるカードの上に、そのカードの行き先になるカードを積むのは避け、すでに積まれていれば、できるだけどかしましょう。
habit-keep-spaces = 空き列を取っておく
    .rule =
        { $hidden ->
            [no] 空き列を埋めるのは、その手の連鎖で空き列ができるときだけにしましょう。
           *[yes] 空き列を埋めるのは、その手の連鎖でカードがめくれるか、空き列ができるときだけにしましょう。
        }
habit-save-targets = 隠れたカードの行き先を残す
    .rule = まだ見えていないカードの行き先になりうるカードは、ふさがないようにしましょう。
habit-long-chain = 長い連鎖をねらう
    .rule = 5手より先まで数える必要はありませんが、連鎖が一番長い手を選びましょう。
habit-hold-reserve = 山札に備える
    .rule = 山札を配るのは後回しにして、1～3列目はなるべく、空き列か、一番手前がエースの列にしておきましょう。


## Puzzles

puzzles = パズル
    .not-loaded = すみません、ゲームの一部を読み込めませんでした。ページを再読み込みしてください。
puzzle = パズル{ $number }・{ grade-name }
    .own = 自分のミスを復習
    .lose = 負けになる手はどれでしょう？動かしてみてください。ほかの手なら、どれでも勝ち筋が残ります。
    .win = ここからクリアしましょう。
    .best = 一番良い手を探しましょう。
    .mistake = 以前ここでミスをしました。もっと良い手を探しましょう。
    .not-best = 残念。「{ move-name }」より良い手があります。
    .shown-best = 一番良い手は「{ move-name }」です。
    .settles-nothing = そのカードはすぐ元の場所に戻せるので、別の手を選びましょう。
    .played = 実際のゲームでは「{ move-name }」を選びました。
    .next = 次のパズル
    .show-answer = 答えを見る
    .play-marked = 印の付いた手を試しましょう。
    .solved = 正解です。
    .followed = その調子です。
    .trap = 落とし穴は「{ move-name }」でした。
    .see-trap = 落とし穴を見る
    .hint = 「{ move-name }」に注目。その手で何がふさがるでしょう？
    .found-loser = 正解です。「{ move-name }」だと負けになります。
    .shown-loser = 負けになる手は「{ move-name }」です。
    .keeps = 残念。「{ move-name }」では勝ち筋が残るので、元に戻しました。
    .go-on = いい手です。このままクリアを目指しましょう。
    .share = このパズルを共有
    .shared = { $site } パズル{ $number }：


## The lesson

welcome =
    { $suits ->
        [alternating] 赤と黒を交互に、キングからエースまで順にそろえましょう。
       *[other] 同じマークをキングからエースまで順にそろえましょう。
    }
    .face-down = 裏向きカードあり
    .lesson = 1分レッスン
lesson = レッスン
    .step = { $number }/{ $total }・{ $words }
    .target =
        { $suits ->
            [alternating] カードは、色が違って1つ大きいカードの上にだけ置けます（上が空いているとき）。
           *[other] カードは、同じマークで1つ大きいカードの上にだけ置けます（上が空いているとき）。
        }2列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。ドラッグでも動かせます。
    .block = 埋もれたカードも、上のカードごと動かせます。7列目の{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。
    .space =
        { $space ->
            [any-card] 空き列にはどのカードでも置けます。
           *[king] 空き列に置けるのはキングだけです。
        }{ CARD($card) }をタップして、2列目へ動かしましょう。
    .fold = Q–{ CARD("9H") }のような色の濃い帯は、すでに順番どおりのカードをまとめたものです。
    .reserve = 上の隅にある裏向きのカードが山札です。タップしてみましょう。1ゲームに1回だけ、最初の3列に1枚ずつ配れます。
    .spare = 上の隅にある2枚が山札です。置けるときに1枚ずつ使えます。{ CARD($card) }をタップして、{ CARD($target) }に重ねましょう。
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
    .relatives = 仲間
guide-goal = 目的
    .text =
        { $suits ->
            [alternating] 赤と黒を交互に、キングからエースまで順に重ねます。そろった組は自動で場から片付き、4組そろえばクリアです。
           *[other] 同じマークのカードを、キングからエースまで順に重ねます。そろった組は自動で場から片付き、4組そろえばクリアです。
        }
guide-moving = 動かし方
    .text =
        { $suits ->
            [alternating] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上のカードもすべて一緒に動きます。重ねる先は、ほかの列の一番手前にある、色違いで1つ大きいカードです。候補が複数あるとき、タップでは良さそうな行き先が選ばれるか、どこにするか聞かれます。ドラッグならいつでも自分で選べます。
            [four] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上のカードもすべて一緒に動きます。重ねる先は同じマークで1つ大きいカードで、ほかの列の一番手前にある必要があります。カードを長押しすると、重ねる先がどこにあるかわかります。
           *[other] 表向きのカードなら、どんなに奥にあってもタップかドラッグで動かせます。上のカードもすべて一緒に動きます。重ねる先は、ほかの列の一番手前にある、同じマークで1つ大きいカードです。候補が複数あるとき、タップでは良さそうな行き先が選ばれるか、どこにするか聞かれます。ドラッグならいつでも自分で選べます。
        }
guide-losing = 負けになるとき
    .text =
        { $reserve ->
            [face-up] 動かせるカードがなくなると手詰まりです。
           *[dealt] 山札を配ったあと、動かせるカードがなくなると手詰まりです。
        }エースの上には何も置けず、同じ列のカードに重ねることもできません。「1手戻す」は何度でも使えます。
guide-spaces = 空き列
    .text =
        { $space ->
            [any-card] 表向きのカードならどれでも、すでに順番どおりのものでも、上のカードごと空き列に置けます。タップすると、1つ大きいカードに重ねられるならそちらへ、無理なら空き列へ動きます。自分で選ぶにはドラッグします。
           *[king] 空き列に置けるのはキングだけです。上のカードも一緒に動きます。
        }
guide-reserve = 山札
    .text =
        { $reserve ->
            [face-up] 山札は表向きで、配ることはありません。ほかのカードと同じルールで1枚ずつ動かせます。山札の上には何も置けません。
           *[dealt] 好きなときに1回だけ、最初の3列に1枚ずつ配れます。本物のトランプでは配ったら戻せませんが、ここでは「1手戻す」で戻せます。
        }
guide-winnable = すべてのカードがわかっていれば、「{ $rules }」の配置の{ $percent }%はクリアできます。
guide-method =
    { $reserve ->
        [face-up] まず、今できる手をすべて見渡します。
       *[dealt] まず、山札を配る手も含めて、今できる手をすべて見渡します。
    }次のコツを上から順に当てはめ、そのたびに一番よく合う手だけを残します。最後に残った手なら、どれを選んでもかまいません。
    .try = 試してみる
    .wins = 「{ $rules }」のすべての配置のうち、ランダムな手では{ $random }%、この攻略法では{ $method }%をクリアできます。このゲームで最強のコンピューターは、裏をのぞかずに{ $best }%をクリアします。
guide-chain = 連鎖
    .text = 1手動かすと、ほかのカードを重ねられるカードが手前に出ることがあります。そこへ重ねる2手目で3手目ができるようになり、さらに続くこともあります。最初の手そのものと、そこから続くすべての手を合わせて、その手の「連鎖」と呼びます。ここでは、枠で囲んだ3枚を順に動かせます。
guide-cousins = スパイダーとユーコンの中間
    .text = スコーピオンは、スパイダーのように組をそろえてクリアし、ユーコンのようにどのカードでも上のカードごと動かせるゲームです。
    .rates = スパイダーの難しさは、使うマークの数で変わります。私たちが測ったものではありませんが、よく言われる勝率は、1スートのスパイダーで約33%、4スートで約5%、ユーコンで約25%です。
cousins-game = ゲーム
    .scorpion = スコーピオン
    .spider = スパイダー
    .yukon = ユーコン
cousins-decks = トランプ
    .scorpion = 1組
    .spider = 2組
    .yukon = 1組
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
