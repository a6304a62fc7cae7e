## The lesson's guided problem. Each step has a title in its colour, and then a question.

guided-title-s = S 是命中对的个数。
guided-ask-s = 每条线连接同一相册里同种动物的两张照片。这样的照片有多少对？
guided-title-a = A 是同一相册里的照片对的个数。
guided-ask-a = 现在不管是什么动物。两个相册里一共有多少对？
guided-title-b = B 是同种动物的照片对的个数。
guided-ask-b = 现在不管在哪个相册。猫、狗、鸟各自两两成对，一共有多少对？
guided-title-t = T 是全部照片对的个数。
guided-ask-t = 线太多，已经数不清了。{ $items } 张照片可以组成多少对？
guided-title-e = E 是全凭运气平均能得到的命中对个数。
guided-ask-e = 把 { $a } 个蓝框随机放到 { $t } 张卡片上，平均有几个会落在 { $b } 张有底色的卡片上？请用 A × B / T 计算。
guided-title-m = M 是完美结果所需的命中对个数。
guided-ask-m = 它恰在 A 和 B 的正中间，等于多少？
guided-title-ari = ARI 把 S 放在从运气到完美的刻度上。
guided-ask-ari = 从 E 到 M 的这段路，S 走了多远？请用分数或小数写出 (S − E) / (M − E)。

guided-hint-s = 还不对。每条线都要数，交叉的线也别漏掉。四只猫可以组成 4 × 3 / 2 对。
guided-hint-groups = 还不对。对每一组，用它的大小乘以比它小 1 的数，再除以 2，然后把各组的结果相加。
guided-hint-ari = 还不对。数一数从 E 到 S 有几格，再除以从 E 到 M 的格数。

guided-steps = 步骤
guided-show = 看答案
guided-next = 下一步：{ $term }
guided-whole-working = 下面是全部步骤。
guided-practise = 到“练习”页面做更多题

## The pictures. These labels must be short.

guided-photos-described = 九张照片分在两个相册里。第一个相册有四只猫和两只狗，第二个有一只狗和两只鸟。
guided-photos = { $count } 张照片
guided-pairs = { $count } 对
guided-matched-pairs = { $count } 个命中对
guided-frames = A = { $count } 个蓝框，表示同一相册
guided-tiles = T = { $count } 张卡片，每对一张
guided-filled = B = { $count } 张有底色，表示同种动物
guided-landed = E = { $count } 个落在底色上
guided-luck = 运气
guided-these-albums = 这些相册
guided-perfect = 完美
