### Simplified Chinese. Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms: solitaire 纸牌, 接龙; Scorpion 蝎子纸牌; suit 花色; 黑桃, 红桃, 方块, 梅花; rank 点数;
### A, J, Q, K; column 列; its end 末尾; empty column 空列; reserve 备用牌; run 一组; to go on 接; to cover 压;
### rules (a set of them) 玩法; a deal 牌局; a game 这局, 游戏; a saved game 游戏记录; daily deal 每日挑战;
### to deal 发; face up 明牌; face down 暗牌; undo 撤销; redo 恢复; restart 重新开始; streak 连胜;
### daily streak 连续天数; hint 提示; help 辅助; coach 教练; Review 复盘; Show me 演示; Rewind 回退;
### can still be won 还能赢; trap 陷阱; mistake 失误; puzzle 残局; skill 技术分; habit 好习惯; chain 连锁;
### the method 攻略; rating 等级分.
### The player is 你. There are no spaces around numbers or cards.


language-name = 简体中文
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name = { suit-name }{ rank-name }
rank-name =
    { $rank ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] 梅花
        [D] 方块
        [H] 红桃
       *[S] 黑桃
    }
card-words =
    .ranks = 1/一/幺/尖/尖儿/尖子/ace, 二/两, 三, 四, 五, 六, 七, 八, 九, 十, 11/十一/钩/勾/钩儿/勾儿/丁/丁钩/杰克/jack, 12/十二/圈/圈儿/皮蛋/王后/皇后/女王/queen, 13/十三/老K/凯/国王/king
    .suits = 草花/黑梅, 方片/方片儿/方砖/方角/红方/钻石/方塊, 红心/紅心/紅桃, 葵扇/黑心
    .between = 的
both = { $first }和{ $second }
either = { $first }或{ $second }
list-comma = { $first }、{ $second }
move-count = { $moves }步
card-count = { $cards }张牌
grade-name =
    { $grade ->
        [easy] 简单
        [medium] 中等
        [expert] 专家
       *[hard] 困难
    }
game-name =
    { $kind ->
        [daily] { $day }每日挑战
        [position] 自定义局面
       *[deal] 牌局{ $deal }
    }
    .inline =
        { $kind ->
            [daily] { $day }每日挑战
            [position] 自定义局面
           *[deal] 牌局{ $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] 发备用牌
        [column] { CARD($card) }移到第{ $column }列
       *[card] { CARD($card) }接到{ CARD($target) }上
    }
    .button =
        { $way ->
            [reserve] 备用牌
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] 发备用牌
            [column] 把{ CARD($card) }移到第{ $column }列
           *[card] 把{ CARD($card) }接到{ CARD($target) }上
        }
card-in-column =
    { $column ->
        [0] { $face }（备用牌）
       *[other] { $face }（第{ $column }列）
    }
    .nth =
        { $nth ->
            [0] { $face }（第{ $column }列的暗牌）
            [1] { $face }（第{ $column }列中的第一个）
            [2] { $face }（第{ $column }列中的第二个）
            [3] { $face }（第{ $column }列中的第三个）
           *[4] { $face }（第{ $column }列中的第四个）
        }


## The rule sets

rules-open = 全明牌
    .summary = 各列的牌全部正面朝上，可以从头到尾盘算清楚。
    .layout = { layout-seven-columns }
rules-classic = 经典
    .summary = 开局有12张背面朝上的暗牌，难度更高，还得靠点运气。
    .layout = { layout-seven-columns }第1至4列的头3张是暗牌，没有牌压着时就会翻开。
rules-scorpion-ii = 蝎子II
    .summary = 与经典玩法类似，但只有9张暗牌。
    .layout = { layout-seven-columns }第1至3列的头3张是暗牌，没有牌压着时就会翻开。
rules-wasp = 黄蜂
    .summary = 与经典玩法类似，但任何牌都能放进空列。
    .layout = { rules-classic.layout }
rules-three-blind-mice = 三只盲鼠
    .summary = 10个短列，9张暗牌，另有2张备用牌随时可用。
    .layout = 一副牌发成10列，每列5张，剩下的2张是备用牌。第8至10列的头3张是暗牌，没有牌压着时就会翻开。
layout-seven-columns = 一副牌发成7列，每列7张，剩下的3张是备用牌。
rules-one-suit = 单花色
    .summary = 与经典玩法类似，但所有牌都是黑桃。
    .layout = 所有牌都是黑桃，每个点数各4张。{ layout-of-several-targets }
rules-two-suits = 双花色
    .summary = 与经典玩法类似，但只有黑桃和红桃。
    .layout = 只有黑桃和红桃，每种牌各2张。{ layout-of-several-targets }
rules-scorpion-tail = 蝎尾
    .summary = 与经典玩法类似，但要红黑交替着接。
    .layout = { rules-classic.layout }
layout-of-several-targets = 52张牌发成7列，每列7张，剩下的3张是备用牌。第1至4列的头3张是暗牌，没有牌压着时就会翻开。


## The page

site-name = 蝎子纸牌
site-title = 蝎子纸牌接龙
site-description = { $title }：免费、无打扰，离线也能玩。
needs-script = { $name }需要启用JavaScript。
not-started = 游戏未能启动。首次打开需要联网，并且要用2022年或之后的浏览器。
from-disk = 这个页面只有放在网站上才能用。想在这台电脑上玩，需要单文件版的游戏。可以请给你这个文件夹的人用下面的命令生成：
new-version = 新版本已就绪。
reload = 刷新
not-saving = 当前浏览器没有保存游戏进度，刷新后进度会丢失。


## Buttons that stand in several places

back = 返回
close = 关闭
copy = 复制
dismiss = 关闭
play = 开始
resume = 继续
reopen = 打开
share = 分享
try-again = 再试一次
why = 为什么？
back-to-game = 返回我的游戏


## The toolbar, the counters and the menu

toolbar = 游戏
undo = 撤销
    .nothing = 没有可撤销的操作。
redo = 恢复
    .nothing = 没有可恢复的操作。
restart = 重新开始
    .nothing = 现在就是开局。
hint = 提示
new-deal = 新牌局
    .in-lesson = 这样会结束教程。想退出的话，请点“跳过”。
menu = 菜单
score-runs = 已收齐
score-progress = 进度
    .value = 52张牌中已接好{ $cards }张
score-moves = 步数
score-time = 用时
pause = 暂停
    .title = 已暂停
    .text = 计时已停止。
finish = 自动完成
    .offer = 这局已经稳赢了。
no-moves = 无牌可走了
    .slides = 没有管用的走法了
only-slides = 剩下的走法只是把牌来回挪，不会有进展。
no-move-is-left = 已经无牌可走了。


## The board

board = 牌桌
    .keys = 用方向键选牌，按回车键移动，按问号键查看快捷键。
board-fold = { NAME($first) }到{ NAME($last) }，已折叠
board-column =
    { $cards ->
        [0] 第{ $column }列，空列
       *[other]
            { $faceDown ->
                [0] 第{ $column }列，{ card-count }
               *[other] 第{ $column }列，{ card-count }，其中{ $faceDown }张是暗牌
            }
    }
    .choice = 第{ $column }列
board-reserve = 发备用牌
    .shown = 发备用牌：{ $names }
    .spare = 备用牌，共{ $cards }张
    .spent = 备用牌已用完
can-take = { CARD($follower) }可以接在{ CARD($card) }上。
which-column = 把{ CARD($card) }移到哪一列？
    .before-reserve = { which-column }备用牌会发到第1至{ $last }列。
fan-advice = 某一列太长时，长按即可展开。
one-tap = 点一下就够了：{ CARD($card) }已经移过去了。
    .offer = 要改成先点牌、再点位置吗？
    .accept = 改为点两下
    .where = 想改成点两下，请打开“{ settings }”。


## Why a move is refused

refusal-unseen = 这是暗牌，还没翻开。
refusal-placed = { CARD($card) }已经接在{ CARD($target) }上了。
refusal-same-column = { CARD($card) }只能接在{ CARD($target) }上，可它们在同一列。
refusal-covered = { CARD($card) }只能接在{ CARD($target) }上，可那张牌被别的牌压住了。
refusal-target-unseen = { CARD($card) }只能接在{ CARD($target) }上，可那张还是暗牌。
refusal-target-spare = { CARD($card) }只能接在{ CARD($target) }上，可那张牌还在备用牌里。
refusal-no-space = K只能移到空列，可现在没有空列。
refusal-king-on-card = K只能移到空列。
refusal-not-king = 空列只能放K。
refusal-on-ace = A上面不能接牌。
refusal-wrong-suit = 花色不对：{ CARD($card) }只能接在{ CARD($target) }上。
refusal-wrong-rank = 点数不对：{ CARD($card) }只能接在{ CARD($target) }上。
refusal-none-empty = 现在没有空列。
refusal-no-such-column = 没有这一列。
refusal-slot = 不用把牌移到这里。从K到A排齐一组后，牌会自动收过来。
refusal-reserve-spare = 这里的备用牌要一张一张地用。
refusal-reserve-spent = 备用牌已用完。
refusal-no-target = 等另一列的末尾是{ $targets }时，{ CARD($card) }才能接过去。
refusal-no-other-target = { CARD($card) }已经接好了，其他列的末尾也没有{ $targets }。
refusal-no-fit = { CARD($card) }只能接在{ $targets }上。
refusal-own-column = { CARD($card) }已经在这一列了。
refusal-names-source = 在这种玩法里，走法中不用写牌来自哪一列。


## Settings

settings = 设置
    .play = 游戏
    .display = 显示
    .controls = 操作
setting-language = 语言
    .offline = { $language }加载失败，请联网后再试。
setting-deals = 新牌局
    .note = 只要不选“{ setting-deals.any }”，每个牌局都有办法赢
    .level = 按我的等级分
    .winnable = 不限难度
    .easy = 简单
    .medium = 中等
    .hard = 困难
    .expert = 专家
    .any = 完全随机
setting-verdicts = 每走一步都告诉我还能不能赢
setting-hints = 提示
    .note = 选“{ setting-hints.winning }”时，提示会偷看暗牌，只要还能赢，就能找出赢法
    .winning = 可以偷看
    .fair = 不许偷看
setting-movable = 标出可以移动的牌
setting-sound = 音效
setting-speed = 速度
    .note = 牌移动的快慢，“{ show-me }”时也一样
    .slow = 慢
    .normal = 正常
    .fast = 快
setting-theme = 主题
    .system = 跟随系统
    .light = 浅色
    .dark = 深色
setting-table = 桌面
    .desert = 沙漠
    .felt = 绿绒布
    .sea = 大海
setting-backs = 牌背
    .scorpion = 蝎子
    .lattice = 格纹
    .compass = 罗盘
setting-counters = 计时和计数
setting-four-colour = 四色牌
    .note = “{ rules-scorpion-tail }”要红黑交替，不用四色
setting-large-print = 大字牌面
setting-left-handed = 左手模式
setting-two-taps = 先点牌，再点位置
    .note = 选好位置后牌才会移动
setting-letter-keys = 字母快捷键
setting-move-buttons = 走法按钮
    .note = 在牌的下方为每种走法显示一个按钮


## Keys

keys = 快捷键
key-arrows = 方向键
    .use = 选牌。按Home和End可跳到一列的两端。
key-enter = Enter
    .use = 移动这张牌。如果问你移到哪一列，输入列号即可。
key-shift-enter = Shift+Enter
    .use = 自己选择移到哪一列：输入列号，第10列按0。
key-card = 8h
    .use = 输入一张牌即可跳过去：8h是红桃8，kc是梅花K。方块用d，黑桃用s。
key-undo = Ctrl+Z
    .use = 撤销。同时按住Shift，或按Ctrl+Y，则是恢复。
key-escape = Esc
    .use = 取消或关闭。
shortcut-reserve = 备用牌
shortcut-read = 朗读这一列
shortcut-fan = 展开这一列
shortcut-list = 本列表
go-to-column = 请先选一列。
fan-opened = 已展开。
fan-closed = 已收起。
no-card-that-way = 那个方向没有牌了。
game-is-won = 这局已经赢了。
nothing-moved = 没有移动任何牌。
space-by-keys = 选一张牌，再按Shift+Enter，就能把它移到空列。
typed-rank = 哪种花色的{ $rank }？C是梅花，D是方块，H是红桃，S是黑桃。
typed-one-of = 相同的牌共{ $total }张，这是第{ $number }张。再输入一次可跳到下一张。
typed-no-card = 没有这张牌。请先输入点数，再输入C（梅花）、D（方块）、H（红桃）或S（黑桃）。
typed-suit-first = 请先输入点数，如8h（红桃8）。按“?”可查看快捷键。


## The board in words

legal-moves = 可行的走法
    .row = 走法
    .space = 移到第{ $column }列（空列）
    .to-space = 把{ NAME($card) }移到第{ $column }列
find-card = 找牌
    .field = 输入一张牌，如黑桃Q或8h（红桃8）
    .columns = 各列
where-collected = { CARD($card) }在已收齐的一组里。
where-absent = 这种玩法里没有{ CARD($card) }。
where-unseen = { CARD($card) }还是暗牌。
where-reserve = { CARD($card) }在备用牌里。
where-column =
    { $cards ->
        [0] { CARD($card) }在第{ $column }列的末尾。
       *[other] { CARD($card) }在第{ $column }列，上面压着{ card-count }。
    }
it-can-move = 现在可以移动。
read-reserve = 备用牌：{ $contents }。
read-column = 第{ $column }列：{ $contents }。
    .empty = 第{ $column }列：空列。
    .face-down = { $cards }张暗牌
    .sequence = { CARD($first) }到{ CARD($last) }


## What a screen reader says of each change

said-opened = { game-name }，{ $rules }玩法。
said-resumed = { game-name }，{ $rules }玩法，继续游戏。
said-aside = 你的游戏已暂时搁置。
said-back = 已回到你的游戏。
said-caught-up = 已同步这局在另一个标签页中的进度。
said-returned = 已取消回退，回到刚才的局面。
said-jumped = 已跳到这局的另一步。
said-finished = 这局已经走完。
said-restarted = 已回到开局。
said-undone = 已撤销。{ NAME($card) }回到了第{ $column }列。
    .spare = 已撤销。{ NAME($card) }回到了备用牌里。
    .reserve = 已撤销。备用牌已收回。
    .restart = 已撤销“{ restart }”。
said-dealt = 已把{ $names }发到第1至{ $last }列。
said-onto =
    { $cards ->
        [0] { NAME($card) }接到了第{ $column }列的{ NAME($target) }上。
       *[other] { NAME($card) }连同上面的{ card-count }，接到了第{ $column }列的{ NAME($target) }上。
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) }移到了第{ $column }列。
       *[other] { NAME($card) }连同上面的{ card-count }，移到了第{ $column }列。
    }
said-column-ends = 第{ $column }列的末尾是{ NAME($card) }。
said-column-empty = 第{ $column }列空了。
said-reserve-holds = 备用牌有{ $names }。
said-turned-up = 翻开了{ NAME($card) }。
said-collected = { suit-name }收齐了，这是第{ $run }组，共4组。
    .any = 收齐了第{ $run }组，共4组。
said-won = 你赢了！


## Deals

choose-deal = 按编号选牌局
    .field = 牌局编号
    .problem = 没有这个牌局：{ deal-number-rule }。
deal-number-rule = 牌局编号应为正整数，最多20位
deal-is-winnable = 这个牌局有办法赢。难度：{ grade-name }。
    .daily = { $day }的每日挑战有办法赢。难度：{ grade-name }。
level-moved =
    { $direction ->
        [up] 接下来的牌局会难一些。难度：{ grade-name }。
       *[down] 接下来的牌局会容易一些。难度：{ grade-name }。
    }
no-list-of-deals = 没能加载“能赢的牌局”列表，所以这个牌局是随机发的。
    .daily = 没能加载“能赢的牌局”列表，所以暂时没有每日挑战。
picker = 选择玩法
    .levels = 蝎子纸牌：单花色、双花色、四花色
    .relatives = 同类玩法
    .button = 玩法：{ $rules }
    .chosen = { $rules }：{ $summary }
daily = 每日挑战
    .entry = 每日挑战
    .play = 玩今天的每日挑战
    .won = 今天的每日挑战已完成
    .waiting = 今天的每日挑战等你来
calendar =
    .earlier = 上个月
    .later = 下个月
    .won = { $day }，已完成
    .won-late = { $day }，事后完成
    .streak = { $rules } · 连续天数{ $now }，最长{ $best }
    .trophy = 奖杯：你完成了{ $month }的所有每日挑战。
    .key = ★ 当天完成 · ☆ 事后完成（不计入连续天数）


## Saved games

games = 游戏记录
    .saved = 已保存
    .none = 还没有游戏记录。走出第一步后就会自动保存。
    .damaged = 这份游戏记录已损坏，无法打开。
    .on-table = 正在牌桌上
    .delete = 删除
    .deleted = 已删除{ game-name }。
    .restore = 找回
    .share = 分享{ game-name.inline }
    .back = 返回游戏记录
    .more = 显示更早的记录
    .fork = 这个牌局你还用另一种走法玩过，这局从第{ $number }步起不同：{ move-name }（{ $time }）。
    .fork-ahead = 在这局的另一份记录里，你从这里接着往下玩过（{ $time }）。
game-state =
    { $state ->
        [won] 已获胜
        [stuck] 无牌可走
        [unwinnable] 本来就赢不了
        [in-play] 进行中
       *[unfinished] 未完成
    }
    .looked-at = 打开过，但没玩
offer-to-resume = 还有一局没玩完：{ game-name.inline }，{ $rules }，{ move-count }
own-game = 打开一局
    .field = 粘贴链接、牌局编号或一局游戏的文字记录
    .play = 玩这一局
    .file = 打开文件
    .problem = 无法打开：{ $cause }
    .without-server = { $cause }请粘贴链接、牌局编号，或原样粘贴本页面保存的文字记录。
save-as-file = 把这局保存为文件
download-blocked = 如果文件没有保存下来，说明下载被拦截了。请把这段文字复制到{ $file }中。
copy-deal =
    .link = 复制这个牌局的链接
    .text = 把这个牌局复制为文字
copy-game =
    .link = 复制当前进度的链接
    .text = 把当前进度复制为文字
paste-this = 想在{ $site }里玩这一局，请复制这里的全部文字，依次点“{ menu }”“{ games }”“{ own-game }”，再粘贴进去。
copy-link = 链接
    .done = 链接已复制。
    .blocked = 这里无法自动复制。链接已选中，请手动复制。
copy-text = 文字
    .done = 文字已复制。
    .blocked = 这里无法自动复制。文字已选中，请手动复制。
bad-link = 这个链接打不开：{ $cause }
    .saved = { bad-link }已为你打开之前保存的游戏。
    .fresh = { bad-link }已为你新发了一局。


## Why a link, a record or a file cannot be read

problem-other = { $text }。
problem-file-unreadable = 无法读取文件。
problem-game-too-large = 大小超过了1 MB。
problem-deal-number = { deal-number-rule }，不能是“{ $text }”。
problem-rules = 玩法必须是{ $names }。
problem-link-rules = 玩法只能是{ $names }，不能是“{ $text }”。
problem-link-fragment = 牌局有一部分写在了#后面，即“{ $text }”。
problem-link-twice = { $field }=出现了两次，分别是“{ $text }”和“{ $other }”。
problem-link-only-moves = 只有走法，没有牌局编号。
problem-link-other-text = 链接里混入了其他文字。
problem-link-no-deal = 链接里没有“?deal=”。
problem-too-many-moves = 步数超过了{ $most }步。
problem-no-move = 第{ $number }步“{ $text }”不是有效的走法。
problem-illegal-move = 第{ $number }步“{ $move }”不符合规则。
    .because = { problem-illegal-move }{ $reason }
problem-no-start = 没有有效的牌局编号或局面。
problem-history = 这局的历史记录已损坏。
problem-line = 无法识别第{ $number }行“{ $text }”。
problem-version = 这份记录的版本是“{ $text }”，而不是1。
problem-deal-and-position = 开局要么写牌局编号，要么写各列的牌，不能两样都写。
problem-columns = 需要有“deal:”这一行，或者从“1:”到“{ $columns }:”的各列。
problem-no-face-down = { $rules }玩法没有暗牌。
problem-reserve-face-up = { $rules }玩法的备用牌是明牌。
problem-card-twice = { CARD($card) }出现了两次。
problem-card-missing = 缺少{ CARD($card) }。
problem-reserve-size =
    { $reserve ->
        [dealt] 备用牌要么是{ $size }张，要么一张也没有。
       *[face-up] 备用牌不能超过{ $size }张。
    }
problem-no-card = “{ $text }”不是一张牌。
problem-down-on-up = 暗牌{ $code }压在了明牌上。
problem-puzzle-number = 残局编号应为1至{ $last }，不能是“{ $text }”。
problem-puzzle-coach = 残局需要用到教练，但教练在这里无法运行。
problem-file-too-large = 文件超过了10 MB。
problem-file-cut-short = 文件不完整或已损坏。
problem-file-foreign = 文件里不是蝎子纸牌的战绩。
problem-file-no-version = 文件没有有效的版本号。
problem-file-newer = 文件的版本是{ $version }，来自更新版的蝎子纸牌。
problem-file-no-list =
    { $kind ->
        [result] 文件里没有成绩列表。
        [game] 文件里没有游戏记录列表。
        [puzzle] 文件里没有残局列表。
       *[mistake] 文件里没有失误列表。
    }
problem-file-result = 第{ $number }条成绩缺少有效的“{ $field }”。
problem-file-resets = 文件中的重置记录已损坏。
problem-file-damaged =
    { $kind ->
        [game] 第{ $number }份游戏记录已损坏。
        [puzzle] 第{ $number }个残局已损坏。
       *[mistake] 第{ $number }条失误记录已损坏。
    }
problem-storage-full = 浏览器的存储空间已满或被禁用。
problem-several-moves = 第{ $number }步“{ $move }”可以指好几种走法，请写成{ $moves }。
problem-card-too-often = { CARD($card) }出现了不止{ $copies }次。
problem-card-foreign = 这种玩法里没有{ CARD($card) }。


## A win

win = 你赢了
    .another = 再来一局
    .late = 这是事后完成的，不计入连续天数。
    .records = 刷新个人最佳：{ $records }
    .theirs = 这局已获胜
record-name =
    { $record ->
        [time] 用时
       *[streak] 连胜
    }
streak = 连胜
    .shared = 已连胜{ $length }局。
daily-streak = 连续天数
    .shared = 已连续{ $length }天完成每日挑战。
share-win = 分享成绩
    .graded = { $rules }，{ grade-name }
    .helped = { $site } { game-name.inline }（{ $kind-of-deal }）：{ move-count }获胜，用时{ $time }，用了辅助。
    .shown = { $site } { game-name.inline }（{ $kind-of-deal }）：{ move-count }获胜，用时{ $time }，看了“演示”。
    .late = 事后完成。
    .unhelped = { $site } { game-name.inline }（{ $kind-of-deal }）：{ move-count }获胜，用时{ $time }，全靠自己。
    .skill = 技术分{ $percent }%。你能超过我吗？
rival = 你的好友用{ move-count }赢下了这局，用时{ $time }。
    .skill = 对方的技术分是{ $percent }%。
    .help =
        { $help ->
            [none] 对方没用任何辅助。
            [shown] 对方看了“演示”。
           *[some] 对方用了一些辅助。
        }
    .unreadable = 链接里的成绩已损坏，所以只打开了牌局。
versus = 成绩
    .you = 你
    .friend = 好友
    .help = 辅助
    .helped =
        { $help ->
            [none] 无
            [shown] 演示
           *[some] 有
        }


## Statistics

statistics = 战绩
    .none = 还没有战绩，先走一步试试吧。
    .played = 总局数
    .in-play = { $games }局进行中
    .won = 获胜
    .percent = { $percent }%
    .best = 最高{ $best }
    .records = 个人最佳
    .unassisted = 无辅助
    .assisted = 有辅助
    .wins = 获胜局数
    .best-time = 最短用时
    .recent = 最近的游戏
    .help = 用了{ $kinds }
    .replay = 再玩一次
    .action = { $action }：{ game-name }
    .note = 一局没赢就换到另一局，便算输，除非已知这个牌局本来就赢不了。
    .not-saving = 当前浏览器没有保存战绩，如需保留请导出。
rating = 等级分{ $rating }
    .meaning = 走得好，等级分就升；有失误，等级分就降，与运气无关。每局结束时评分。一局中只要用了“{ undo }”或其他辅助，之后的走法就不再计分。
    .chart = 最近每局结束后的等级分，按时间先后依次为：{ $ratings }。
    .random = 随机走牌{ $rating }
    .method = 按攻略走{ $rating }
    .best = 最强电脑玩家{ $rating }
    .habit = 最近最能帮到你的好习惯是“{ $habit }”。
    .practise = 练练这类残局
help-name =
    { $help ->
        [undo] 撤销
        [restart] 重新开始
        [hint] 提示
        [verdict] 教练
        [solution] 演示
        [link] 链接里的走法
       *[other] { $help }
    }
reset = 重置战绩
    .since = 从{ $day }重置后开始统计。
    .undo = 撤销重置
    .done = “{ $rules }”的战绩从头算起，每日挑战的星星会保留。
    .undone = “{ $rules }”以前的各局重新计入战绩。
export = 导出
import = 导入
    .done = 已导入{ $things }。
    .nothing-new = 这个文件里没有新内容。
    .problem = 未导入任何内容：{ $cause }
    .games = { $count }局游戏
    .learning = { $count }条残局或失误记录
    .cleared = 因为你重置过战绩，有{ $count }局没有计入。
learning = 成长记录
    .solved = 已解残局
    .first-go = 一次解出
    .mistakes = 你的失误
    .note = 当你无牌可走，或得知一局已经赢不了之后，这局里最大的失误就会变成残局，供你再练。


## The coach: hints

hint-sentence = { $hint }。
hint-peeked = { $hint }。这条提示偷看了暗牌
hint-move = { move-name.order }
hint-shifts = { hint-move }，这样备用牌就会改压别的牌
hint-finishes = { hint-move }，就能收齐{ $suits }
hint-uses-spare = { hint-move }，用掉一张备用牌
hint-empties = { hint-move }，可以腾空第{ $source }列
hint-turns-up = { hint-move }，可以翻开一张牌
hint-frees = { hint-move }，好让{ CARD($second) }接到{ CARD($first) }上
hint-uncovers = { hint-move }，可以露出{ CARD($first) }
hint-leads-to-turn-up = { hint-frees }，进而翻开一张牌
hint-leads-to-empty = { hint-frees }，进而腾空一列
hint-readies = { hint-move }，这样备用牌就会发到A上或空列里，不会挡路
hint-unburies = { hint-move }，让{ CARD($first) }不再被{ CARD($second) }压着，以后才能接到那张牌上
hint-habit = { $hint }。好习惯：{ $habit }
hint-simple = { move-name.order }。
    .because = { hint-simple }这条提示只是猜测：{ $excuse }
hint-finishes-run = { hint-move }，就能收齐一组
hint-slides = { hint-move }，为后面的走法铺路


## The coach: verdicts

thinking = 思考中…
no-answer = 无法回答：{ $excuse }
excuse-turned-off = 教练在这里已被关闭。
excuse-refused = 这个浏览器或网站不允许教练运行。
excuse-not-loaded = 教练没能加载。
excuse-not-started = 教练没能启动。
excuse-broke-down = 教练出了故障。
excuse-too-long = 教练思考超时了。
excuse-wrong-line = 出了点问题。
can-i-win = 能赢吗？
    .aside = 请先返回你的游戏再问。
verdict-winnable = 能，这局还能赢。
verdict-unwinnable = 很遗憾，这局赢不了。
verdict-never-winnable = 很遗憾，这局从一开始就赢不了。
verdict-undecided = 时间到了，教练还没算出结果。
verdict-lost-by = 赢不了了。{ $finding }
verdict-lost-as-dealt = 这局从一开始就赢不了。
unseen-reason = 原因和还没翻开的暗牌有关。
    .reveal = 亮出这些牌
rewind = 回退
    .done = 已回退到第{ $number }步之前，从这里还能赢。点“{ redo }”可以重走退掉的那几步。
    .needless = 不用回退，这局还能赢。
    .undecided = 教练往前找过了，没能找到还能赢的局面。
show-me = 演示
    .step = 前进
    .unwinnable = 从这里已经赢不了了。
    .undecided = 时间到了，教练还没找到赢法。
move-of = 第{ $number }步，共{ $total }步


## The coach: a knot

knot = 查看卡住的牌
    .step-through = 逐条查看
    .page = 第{ $first }至{ $last }条，共{ $total }条：
    .next = 继续
    .done = 完成
    .clause = { $clause }；
    .last-clause = { $clause }。
    .no-space = 有{ $cards }张牌互相卡住，所以哪一列都腾不空。
    .king = 哪一列都腾不空，所以{ CARD($card) }动不了。
    .ring = 有{ $cards }张牌互相卡住，哪张都再也动不了。
link-on-target = { CARD($card) }必须接在{ CARD($other) }上，可那张是暗牌，又正好被{ CARD($card) }压着，永远翻不开
link-buried = { CARD($card) }必须接在{ CARD($other) }上，可那张牌被{ $rest }压着
link-face-down = { CARD($card) }是暗牌，被{ CARD($other) }压着
link-rides = { CARD($card) }必须接在{ CARD($other) }上，可那张牌反过来压着{ CARD($card) }，要等{ $rest }移走才挪得开
link-king = { CARD($card) }卡住了：既腾不出空列给它，也没法在原地收齐这个花色
link-in-reserve = { CARD($card) }必须接在{ CARD($other) }上，可那张牌还在备用牌里
link-no-space = 哪一列都腾不空
link-unreachable = 无论怎么利用空列，{ CARD($card) }都接不到{ CARD($other) }上
link-none-first =
    { $count ->
        [1] { $cards }把自己所有的去处都堵住了，永远动不了
       *[other] 这些牌互相卡住，哪张都再也动不了：{ $cards }
    }
link-none-last =
    { $count ->
        [1] { $cards }必须移走，可它移开后，露出的牌没有别的牌能接上去
       *[other] { $cards }没法全都移走：最后一张移开后，露出的牌没有别的牌能接上去
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] 这局已经赢了
       *[other] 走{ $moves }步即可获胜
    }
reason-searched = 所有走法都试过了，没有一种能赢
reason-budget = 已达到{ $nodes }个节点的搜索上限
reason-cancelled = 搜索已取消


## The coach: why a move lost

cause-none = 原因没法一句话说清：接下来的每种走法都试过了，全都会输。
cause-gave-space =
    { $played ->
        [no] 这样走，空列就会被{ CARD($other) }占掉。
       *[yes] 这一步让{ CARD($other) }占掉了空列。
    }
cause-needed-space = 这个位置得先留给{ CARD($card) }。
cause-topped =
    { $played ->
        [no] 这样走，{ CARD($card) }会被{ CARD($other) }压住，可它偏偏要接在那张牌上。
       *[yes] 这一步让{ CARD($card) }被{ CARD($other) }压住了，可它偏偏要接在那张牌上。
    }
cause-topped-later = 这样走，{ CARD($card) }之后会被{ CARD($other) }压住，可它偏偏要接在那张牌上。
cause-move-first = 应该先移动{ CARD($card) }。
cause-too-soon = 这时发备用牌还太早。
cause-reserve-fills = 备用牌一发，就没有空列留给{ CARD($card) }了。
cause-reserve-topped =
    { $played ->
        [no] 备用牌一发，{ CARD($card) }就会被{ CARD($other) }压住，可它偏偏要接在那张牌上。
       *[yes] 发了备用牌后，{ CARD($card) }被{ CARD($other) }压住了，可它偏偏要接在那张牌上。
    }
cause-reserve-topped-later = 发了备用牌，{ CARD($card) }之后会被{ CARD($other) }压住，可它偏偏要接在那张牌上。
cause-reserve-covered =
    { $played ->
        [no] 备用牌一发，{ CARD($cover) }就会压住{ CARD($other) }，而{ CARD($card) }必须接在那里。
       *[yes] 发了备用牌后，{ CARD($cover) }压住了{ CARD($other) }，而{ CARD($card) }必须接在那里。
    }
cause-changed-landing =
    { $played ->
        [no] 这样走，备用牌要压住的牌就变了。
       *[yes] 走了这一步，备用牌要压住的牌就变了。
    }
cause-landing-fills = 备用牌一发，就没有空列留给{ CARD($card) }了。
cause-landing-tops = 备用牌一发，{ CARD($card) }就会被{ CARD($other) }压住，可它偏偏要接在那张牌上。
cause-landing-covers = 备用牌一发，就会压住{ CARD($other) }，而{ CARD($card) }必须接在那里。
cause-gave-target =
    { $played ->
        [no] 这样走，{ CARD($cover) }会占掉{ CARD($other) }上的位置，可那里得先接另一张牌。
       *[yes] 这一步让{ CARD($cover) }占了{ CARD($other) }上的位置，可那里本该先接另一张牌。
    }
cause-moved-too-soon =
    { $played ->
        [no] 现在走这一步还太早。
       *[yes] 这一步走早了。
    }
cause-deal-first = 应该先发备用牌。


## The coach: Review

finding-won =
    { $traps ->
        [0] 你赢了。
       *[other] 你赢了，一路避开了{ $traps }种会输的走法。
    }
finding-still-winnable = 这局还能赢。
finding-never-winnable = 这局从一开始就赢不了。
finding-undecided = 教练没能判断出这局还能不能赢。
finding-lost-sometime = 这局已经赢不了了，但教练没能看出是从哪一步开始的。
finding-mistake = 第{ $number }步{ move-name.order }之后，这局就赢不了了。
finding-bad-luck = 第{ $number }步{ move-name.order }本来很合理，却因为暗牌的位置不利而输了这局。
finding-would-keep = 当时这样走就还能赢：
review = 复盘
    .move = 第{ $number }步：{ move-name }。
    .winnable = 此时还能赢。
    .unwinnable = 此时赢不了。
    .undecided = 教练没能判断出此时能不能赢。
    .already-lost = 此时已经赢不了了，只是你当时看不出来。
    .hidden = 暗牌是什么？
    .why-lost = 输的原因
    .winning = 能赢的走法
    .these-keep = 这样走还能赢：{ $moves }。
    .hindsight = 只有看过暗牌才能知道这一点。
    .trap =
        { $count ->
            [1] 你在这里避开了陷阱。这样走就会输：{ $moves }。试一试就知道为什么了。
           *[other] 你在这里避开了陷阱。这些走法都会输：{ $moves }。挑一种试试就知道为什么了。
        }
    .others = 另外{ $others }种走法
    .losing-move = 输在哪步
    .why-not = 为什么不行？
    .next-trap = 下一个陷阱
    .first-trap = 第一个陷阱
    .next-mistake = 下一个失误
    .first-mistake = 第一个失误
    .settles-nothing = 这张牌还能移回去，真正的选择还在后面。接着试下一步吧。
that-loses = 这样走就赢不了了。
review-keeps = 对，这样走还能赢。
    .offer = 按你在复盘时试的走法，这局还能赢。
    .keep = 从这里接着玩
review-wins = 你赢了！这样走就能赢下整局。
    .offer = 你在复盘时找到了赢法，可以记为一次有辅助的胜利。
    .keep = 记下这次胜利
timeline = 时间轴
    .end = 最后一步之后
    .previous = 上一步
    .next = 下一步


## The coach: skill and luck

skill = 技术分
    .percent = { $percent }%
    .figure = 技术分{ $percent }%
    .meaning = 没有明显失误，“技术分”就是100%，每次失误都会扣分。暗牌对你有利，“运气”就大于0；不利就小于0。图中是高手在不偷看暗牌时的胜率。
luck =
    { $size ->
       *[other] 运气{ $points }个百分点
    }
odds = 就当时能看到的牌而言，胜率是{ $percent }%。
    .mistake = 这一步让你的胜率从{ $before }%降到了{ $after }%。
    .fatal = 就当时能看到的牌而言，这一步让你的胜率从{ $before }%降到了{ $after }%。
    .better = 更好的走法是{ move-name.order }。
    .hinted = 这一步是教练偷看暗牌后告诉你的。
    .slip = 这一步稍有欠缺：胜率从{ $before }%降到了{ $after }%，但不扣技术分。
    .swing = 翻开的牌让你的胜率从{ $before }%变成了{ $after }%。
trial-best = 对。就能看到的牌而言，没有更好的走法了。
trial-sound = 就能看到的牌而言，这样走不算失误。
trial-mistake = 这样走，你的胜率会从{ $before }%降到{ $after }%。
compare = 比较走法
    .move = { move-name }（{ $percent }%）
    .all = 想试哪一步，直接走就行。各走法的胜率：{ $moves }。
    .idle = 这些走法马上就能走回去，所以没有损失：{ $moves }。
story-won =
    { $worst ->
        [0] 你赢了，而且没有明显失误。
       *[other] 你赢了，不过第{ $worst }步冒了不必要的风险。
    }
story-so-far =
    { $worst ->
        [0] 到目前为止，你没有明显失误。
       *[other] 到目前为止，你最大的失误是第{ $worst }步。
    }
story-never-winnable =
    { $worst ->
        [0] 这不怪你：这个牌局谁来都赢不了。
       *[other] 这个牌局谁来都赢不了，不过就当时能看到的牌而言，第{ $worst }步是个失误。
    }
story-bad-luck =
    { $worst ->
        [0] 你没有明显失误，只是暗牌的位置不利，这局输在了第{ $lost }步。
       *[other]
            { $focus ->
                [0] 暗牌的位置不利，这局输在了第{ $lost }步。后来的第{ $worst }步是个失误。
               *[other]
                    { $same ->
                        [1] 你最大的失误是第{ $focus }步。后来因为暗牌的位置不利，这局输在了第{ $lost }步。
                       *[other] 第{ $focus }步是个失误，第{ $worst }步的失误更大。这局输在这两步之间，是因为暗牌的位置不利。
                    }
            }
    }
story-mistake =
    { $same ->
        [1] 这局输在第{ $lost }步的失误上。
       *[other] 这局输在第{ $lost }步的失误上，不过之前的第{ $focus }步让胜率降得更多。
    }


## The coach: why a move was a mistake

why-move = { move-name.order }
why-none = 换成{ why-move }，就不是这样了。
why-no-reason = 原因没法一句话说清：差别要到很多步之后才看得出来。
why-turns-up = { why-move }，能翻开一张牌。
why-leads-to-turn-up = { why-move }，能让{ CARD($second) }接到{ CARD($first) }上，进而翻开一张牌。
why-empties = { why-move }，能腾空一列。
why-leads-to-empty = { why-move }，能让{ CARD($second) }接到{ CARD($first) }上，进而腾空一列。
why-readies = { why-move }，能让备用牌发到A上或空列里，不会挡路。
why-unburies = { why-move }，能让{ CARD($first) }不再被{ CARD($second) }压着，以后才能接到那张牌上。
why-frees = { why-move }，能让{ CARD($second) }接到{ CARD($first) }上。
why-shows-reserve = 先发备用牌，能多看到三张牌再做选择。
why-wastes-space = { why-move }，会用掉一个空列，接下来却既翻不开牌，也腾不出新的空列。
why-takes-kings-space = { why-move }，会占掉唯一的空列，可还有一张K是暗牌。
why-takes-last-space = { why-move }，会占掉唯一的空列。
why-takes-space = { why-move }，会用掉一个空列。
why-covers = 发备用牌会压住{ CARD($first) }，而{ CARD($second) }正等着接上去。
why-deals = 发备用牌会用掉仅有的一次机会，而留到以后也许更有用。
why-unreadies = { why-move }，会让备用牌少一个不挡路的落脚处（A上或空列里）。
why-buries = { why-move }，会让{ CARD($first) }被{ CARD($second) }压住，可它偏偏要接在那张牌上。
why-takes-target = { why-move }，会压住{ CARD($first) }，而某张暗牌可能要接在那里。
why-piles = { why-move }，会在暗牌上压更多的牌。
why-turns-up-in =
    { $moves ->
        [1] { why-move }，马上就能翻开一张牌。
       *[other] { why-move }，一共要走{ move-count }才能翻开一张牌。
    }
why-chain =
    { $moves ->
        [1] { why-move }，眼下看不出能带出别的走法。
       *[other] { why-move }，能形成{ move-count }的连锁，每一步都为下一步开路。
    }


## The method

habit = 好习惯：{ $habit }。
habit-lead-somewhere = 每一步都要有进展
    .rule =
        { $hidden ->
            [no] 选择能腾空一列的走法，或者能露出一张牌、让别的牌接上去的走法。
           *[yes] 选择走下去能翻开一张牌的走法。如果没有，就选能腾空一列，或者能露出一张牌、让别的牌接上去的走法。
        }
habit-open-up = 打开局面
    .rule = 选择走下去能翻开一张牌或腾空一列的走法。
habit-turn-up = 尽快翻开暗牌
    .rule = 哪种走法翻开一张牌所需的步数最少，就选哪种。
habit-keep-unburied = 别把牌压死
    .rule = 一张牌要接在哪张牌上，就别让那张牌反过来压住它。如果已经压住了，有机会就把上面那叠牌移开。
habit-keep-spaces = 空列要省着用
    .rule =
        { $hidden ->
            [no] 除非走下去能再腾空一列，否则不要占用空列。
           *[yes] 除非走下去能翻开一张牌或再腾空一列，否则不要占用空列。
        }
habit-save-targets = 给暗牌留好去处
    .rule = 暗牌翻开后可能要接在哪张牌上，就别压住那张牌。
habit-long-chain = 多走长连锁
    .rule = 选能带出最长连锁的走法，数到五步就够了。
habit-hold-reserve = 给备用牌留好位置
    .rule = 晚些再发备用牌。尽量让第1至3列空着，或者末尾是A，反正A上面本来就不能接牌。


## Puzzles

puzzles = 残局
    .not-loaded = 抱歉，游戏有部分内容没加载出来，请刷新页面。
puzzle = 残局{ $number } · { grade-name }
    .own = 你的失误
    .lose = 哪一步会输？把它走出来。走其他任何一步都还能赢。
    .win = 从这里赢下这一局。
    .best = 找出最好的走法。
    .mistake = 你曾在这里失误。找一步更好的走法吧。
    .not-best = 不对，{ move-name.order }还不是最好的走法。
    .shown-best = 最好的走法是{ move-name.order }。
    .settles-nothing = 这张牌马上就能移回去，请换一种走法。
    .played = 你当时的走法是{ move-name.order }。
    .next = 下一题
    .show-answer = 查看答案
    .play-marked = 请走标出的那一步。
    .solved = 解开了。
    .followed = 这就是正确答案。
    .trap = 陷阱是{ move-name.order }。
    .see-trap = 查看陷阱
    .hint = 想想看，如果{ move-name.order }，会堵住什么？
    .found-loser = 答对了：{ move-name.order }就会输。
    .shown-loser = 会输的那一步是{ move-name.order }。
    .keeps = 不对，{ move-name.order }之后还能赢，所以这一步已撤销。
    .go-on = 不错，继续走到赢吧。
    .share = 分享这个残局
    .shared = { $site }残局{ $number }：


## The lesson

welcome =
    { $suits ->
        [alternating] 目标：红黑交替，从K到A依次排好。
       *[other] 目标：把每种花色从K到A依次排好。
    }
    .face-down = 带暗牌
    .lesson = 一分钟教程
lesson = 教程
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] 一张牌只能接在颜色不同、点数大1的牌上，而且那张牌不能被压住。
           *[other] 一张牌只能接在花色相同、点数大1的牌上，而且那张牌不能被压住。
        }点一下第2列的{ CARD($card) }，把它接到{ CARD($target) }上，也可以直接拖过去。
    .block = 被压住的牌也能移动，上面的牌会跟着一起走。点一下第7列的{ CARD($card) }，把它接到{ CARD($target) }上。
    .space =
        { $space ->
            [any-card] 任何牌都能放进空列。
           *[king] 空列只能放K。
        }点一下{ CARD($card) }，把它移到第2列。
    .fold = 已经接好的牌，比如{ CARD("QH") }到{ CARD("9H") }，会折叠成一个深色横条。
    .reserve = 上方角落里背面朝上的那叠是备用牌，点一下试试。它会给前三列各发一张牌，每局只能发一次。
    .spare = 上方角落的两张是备用牌，能接上时随时可以用。点一下{ CARD($card) }，把它接到{ CARD($target) }上。
    .run =
        点一下第4列的{ CARD($card) }，把它接到{ CARD($target) }上。{ $suits ->
            [alternating] 十三张牌从K到A排齐后就会收走，收齐四组就赢了。
           *[other] 同一花色从K到A排齐后就会收走，收齐四组就赢了。
        }
    .trap = 有些走法会让你输掉整局。来试一个：点一下第4列的{ CARD($card) }，把它接到{ CARD($target) }上。
    .done = 规则就是这些。有些走法会输掉整局，所以要多想几步。任何一步都能用“撤销”退回来。
    .over = 教程结束了，请点“开始游戏”。
    .undo = 正式玩的时候，点“撤销”就能退回来。
    .other-move = 这样走也符合规则，不过现在请先走标出的那一步。
    .skip = 跳过
    .start-playing = 开始游戏


## The guide

guide = 游戏说明
    .rules = 规则
    .method = 攻略
    .relatives = 同类游戏
guide-goal = 目标
    .text =
        { $suits ->
            [alternating] 把牌红黑交替，从K到A依次排好。排齐的一组会自动收走，收齐四组就赢了。
           *[other] 把同一花色的牌从K到A依次排好。排齐的一组会自动收走，收齐四组就赢了。
        }
guide-moving = 怎么移牌
    .text =
        { $suits ->
            [alternating] 正面朝上的牌不管压得多深，都可以点击或拖动，压在上面的牌会跟着一起走。它要接在另一列末尾颜色不同、点数大1的牌上。如果有好几处可接，点击时会替你挑合适的一处，或者问你；拖动则总能自己选。
            [four] 正面朝上的牌不管压得多深，都可以点击或拖动，压在上面的牌会跟着一起走。它要接在花色相同（黑桃接黑桃，红桃接红桃）、点数大1的牌上，而且那张牌必须在另一列的末尾。长按一张牌，就能看到它该接到哪里。
           *[other] 正面朝上的牌不管压得多深，都可以点击或拖动，压在上面的牌会跟着一起走。它要接在另一列末尾花色相同（黑桃接黑桃）、点数大1的牌上。如果有好几处可接，点击时会替你挑合适的一处，或者问你；拖动则总能自己选。
        }
guide-losing = 怎样算输
    .text =
        { $reserve ->
            [face-up] 所有的牌都动不了，就走不下去了。
           *[dealt] 备用牌已经发完，所有的牌又都动不了，就走不下去了。
        }A上面不能接牌，牌也不能接到同一列的牌上。“撤销”不限次数。
guide-spaces = 空列
    .text =
        { $space ->
            [any-card] 任何明牌都可以连同上面的牌一起移到空列，已经接好的牌也不例外。点击一张牌时，它会优先接到点数大1的牌上，接不了才移到空列。想自己选，就拖动它。
           *[king] 只有K可以移到空列，上面的牌会跟着一起走。
        }
guide-reserve = 备用牌
    .text =
        { $reserve ->
            [face-up] 备用牌正面朝上，能接上时随时可以用，每次一张。别的牌不能接在备用牌上。
           *[dealt] 随时都能发，但只能发一次：前三列各得一张。用真牌玩时，发出去就不能收回，不过在这里可以用“撤销”。
        }
guide-winnable = 如果知道每张牌的位置，{ $rules }玩法的所有牌局中有{ $percent }%能赢。“{ new-deal }”只发能赢的牌局，除非你在“{ settings }”里改过。
guide-method =
    { $reserve ->
        [face-up] 先看看所有可行的走法。
       *[dealt] 先看看所有可行的走法，发备用牌也算一种。
    }留下最符合第一个好习惯的，再从中留下最符合第二个的，依此类推。最后从剩下的走法里任选一种。
    .try = 试一试
    .wins = 在{ $rules }玩法的所有牌局中，随机走牌能赢{ $random }%，按这套攻略走能赢{ $method }%，我们的最强电脑玩家不偷看暗牌能赢{ $best }%。
guide-chain = 连锁
    .text = 走一步可能会露出一张牌，让另一张牌接上去；这第二步又可能带出第三步，依此类推。这样的一串走法叫“连锁”。如果连锁的最后翻开了一张牌，就说它的第一步“走下去能”翻开一张牌。图中圈出的三张牌可以依次移动。
guide-cousins = 介于蜘蛛纸牌和育空接龙之间
    .text = 蝎子纸牌像蜘蛛纸牌一样靠收齐整组获胜，又像育空接龙一样，任何一张牌都能连同上面的牌一起移动。
    .rates = 蜘蛛纸牌的难度取决于花色的数量。按常见的说法（我们没有实测过），单花色蜘蛛纸牌的胜率约为33%，四花色约为5%，育空接龙约为25%。
cousins-game = 游戏
    .scorpion = 蝎子纸牌
    .spider = 蜘蛛纸牌
    .yukon = 育空接龙
cousins-decks = 副数
    .scorpion = 1副
    .spider = 2副
    .yukon = 1副
cousins-columns = 列数
    .scorpion = 7列
    .spider = 10列
    .yukon = 7列
cousins-builds = 接牌
    .scorpion = 同花色
    .spider = 不限花色
    .yukon = 红黑交替
cousins-moves = 移牌
    .scorpion = 任意明牌，连同上面的牌
    .spider = 仅限同花色且连续的牌
    .yukon = 任意明牌，连同上面的牌
cousins-won = 获胜条件
    .scorpion = 收齐4组同花色的牌
    .spider = 收齐8组同花色的牌
    .yukon = 从A开始往上叠满4堆
