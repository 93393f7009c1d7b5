<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>BeatPlot</name>
    <message>
      <source>Length bars</source>
      <translation>長さのグラフ</translation>
    </message>
    <message>
      <source>too long</source>
      <translation>長すぎ</translation>
    </message>
    <message>
      <source>too short</source>
      <translation>短すぎ</translation>
    </message>
  </context>
  <context>
    <name>Facts</name>
    <message>
      <source>Could not be scored</source>
      <translation>採点できませんでした</translation>
    </message>
    <message>
      <source>Did not match the text</source>
      <translation>文と一致しません</translation>
    </message>
    <message>
      <source>No speech heard</source>
      <translation>声が聞こえません</translation>
    </message>
    <message>
      <source>Not scored yet</source>
      <translation>未採点</translation>
    </message>
    <message>
      <source>Recording unusable</source>
      <translation>使えない録音です</translation>
    </message>
    <message>
      <source>Scored</source>
      <translation>採点済み</translation>
    </message>
    <message>
      <source>Sounds that the teacher marked differently from the engine: {count}.</source>
      <translation>先生がエンジンの判定を変えた音が{count}個あります。</translation>
    </message>
    <message>
      <source>Teacher: {comment}</source>
      <translation>先生：{comment}</translation>
    </message>
    <message>
      <source>Teacher’s score: {score:.0f}.</source>
      <translation>先生の点数は{score:.0f}点です。</translation>
    </message>
    <message>
      <source>The engine gave {score:.0f}.</source>
      <translation>エンジンの点数は{score:.0f}点でした。</translation>
    </message>
    <message>
      <source>Untitled talk</source>
      <translation>無題の発表</translation>
    </message>
    <message>
      <source>classic engine</source>
      <translation>従来型エンジン</translation>
    </message>
    <message>
      <source>from a file</source>
      <translation>ファイルから</translation>
    </message>
    <message>
      <source>neural engine</source>
      <translation>ニューラルエンジン</translation>
    </message>
    <message>
      <source>talk, {length}</source>
      <translation>発表 {length}</translation>
    </message>
    <message>
      <source>teacher’s feedback</source>
      <translation>先生からの講評あり</translation>
    </message>
    <message>
      <source>{seconds:.1f} s</source>
      <translation>{seconds:.1f}秒</translation>
    </message>
  </context>
  <context>
    <name>FindingList</name>
    <message>
      <source>Also</source>
      <translation>そのほか</translation>
    </message>
    <message>
      <source>There is nothing to fix.</source>
      <translation>直すところはありません。</translation>
    </message>
    <message>
      <source>Try this first</source>
      <translation>まずこれを試しましょう</translation>
    </message>
    <message>
      <source>Well said</source>
      <translation>よく言えました</translation>
    </message>
    <message>
      <source>What to work on</source>
      <translation>直すところ</translation>
    </message>
    <message>
      <source>the accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>the extra sound</source>
      <translation>余分な音</translation>
    </message>
    <message>
      <source>the melody</source>
      <translation>メロディー</translation>
    </message>
    <message>
      <source>the pace</source>
      <translation>速さ</translation>
    </message>
    <message>
      <source>the pause</source>
      <translation>ポーズ</translation>
    </message>
    <message>
      <source>the rhythm</source>
      <translation>リズム</translation>
    </message>
    <message>
      <source>the stress</source>
      <translation>強勢</translation>
    </message>
    <message>
      <source>the word</source>
      <translation>単語</translation>
    </message>
    <message>
      <source>↑ Better than your last try: {topic} (“{word}”)</source>
      <translation>↑ 前回より良くなりました: {topic}（「{word}」）</translation>
    </message>
    <message>
      <source>→ No better yet: {topic} (“{word}”)</source>
      <translation>→ まだ変わっていません: {topic}（「{word}」）</translation>
    </message>
    <message>
      <source>✓ Mended since your last try: {topic} (“{word}”)</source>
      <translation>✓ 前回から直りました: {topic}（「{word}」）</translation>
    </message>
  </context>
  <context>
    <name>ModelStrip</name>
    <message>
      <source>The model’s timing</source>
      <translation>お手本のタイミング</translation>
    </message>
  </context>
  <context>
    <name>PairCard</name>
    <message>
      <source>With or without {expected}?</source>
      <translation>{expected} はある？ない？</translation>
    </message>
    <message>
      <source>{expected} or {rival}?</source>
      <translation>{expected} と {rival} のどちら？</translation>
    </message>
    <message>
      <source>{percent:.0f}% like {sound}</source>
      <translation>{sound} らしさ {percent:.0f}%</translation>
    </message>
    <message>
      <source>{percent:.0f}% without</source>
      <translation>「ない」が {percent:.0f}%</translation>
    </message>
  </context>
  <context>
    <name>PitchPlot</name>
    <message>
      <source>Pitch</source>
      <translation>声の高さ</translation>
    </message>
    <message>
      <source>{heard} (the target is uncertain)</source>
      <translation>{heard}（お手本のアクセントは不確かです）</translation>
    </message>
  </context>
  <context>
    <name>ScorePanel</name>
    <message>
      <source>Accuracy</source>
      <translation>正確さ</translation>
    </message>
    <message>
      <source>Completeness</source>
      <translation>読めた割合</translation>
    </message>
    <message>
      <source>Fluency</source>
      <translation>流暢さ</translation>
    </message>
    <message>
      <source>Intelligibility (estimated)</source>
      <translation>了解度（推定）</translation>
    </message>
    <message>
      <source>Pitch accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Prosody</source>
      <translation>韻律</translation>
    </message>
    <message>
      <source>Rhythm</source>
      <translation>リズム</translation>
    </message>
    <message>
      <source>Show why</source>
      <translation>理由を表示</translation>
    </message>
    <message>
      <source>The overall Japanese score has not been checked against teachers.</source>
      <translation>日本語の総合点は、教師の評価との照合をしていません。</translation>
    </message>
  </context>
  <context>
    <name>ScoreRing</name>
    <message>
      <source>Overall score: {score:.0f} of 100</source>
      <translation>総合点：100点中{score:.0f}点</translation>
    </message>
    <message>
      <source>overall</source>
      <translation>総合</translation>
    </message>
  </context>
  <context>
    <name>TakeView</name>
    <message>
      <source>The audio file is missing.</source>
      <translation>音声ファイルが見つかりません。</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>発音した言葉</translation>
    </message>
    <message>
      <source>▶ Play all</source>
      <translation>▶ 全体を再生</translation>
    </message>
  </context>
  <context>
    <name>TimePlot</name>
    <message>
      <source>The left and right arrows play each part in turn.</source>
      <translation>左右の矢印キーで、各部分を順に再生します。</translation>
    </message>
  </context>
  <context>
    <name>Timeline</name>
    <message>
      <source>Band: high and low</source>
      <translation>帯：高低</translation>
    </message>
    <message>
      <source>Bar: you · Band: native range at your speed</source>
      <translation>棒：あなた · 帯：同じ速さでの母語話者の範囲</translation>
    </message>
    <message>
      <source>Click to listen</source>
      <translation>クリックで再生</translation>
    </message>
    <message>
      <source>Dots: model</source>
      <translation>点線：お手本</translation>
    </message>
    <message>
      <source>Green: the model’s timing</source>
      <translation>緑：お手本のタイミング</translation>
    </message>
    <message>
      <source>Line: you</source>
      <translation>線：あなた</translation>
    </message>
    <message>
      <source>Melody</source>
      <translation>メロディー</translation>
    </message>
    <message>
      <source>Mora length</source>
      <translation>拍の長さ</translation>
    </message>
    <message>
      <source>Pitch accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Syllable length</source>
      <translation>音節の長さ</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Your voice</source>
      <translation>あなたの声</translation>
    </message>
  </context>
  <context>
    <name>WaveformPlot</name>
    <message>
      <source>Waveform</source>
      <translation>波形</translation>
    </message>
  </context>
  <context>
    <name>Wording</name>
    <message>
      <source>A long pause of {seconds:.1f} seconds</source>
      <translation>{seconds:.1f}秒の長い間</translation>
    </message>
    <message>
      <source>Accent: {heard}.</source>
      <translation>アクセント：{heard}。</translation>
    </message>
    <message>
      <source>Extra speech</source>
      <translation>余分な発話</translation>
    </message>
    <message>
      <source>Fairly sure</source>
      <translation>ほぼ確実</translation>
    </message>
    <message>
      <source>Its reading is a guess</source>
      <translation>読みは推定です</translation>
    </message>
    <message>
      <source>Not heard.</source>
      <translation>聞き取れませんでした。</translation>
    </message>
    <message>
      <source>Not sure: listen</source>
      <translation>不確か：聞いて確認</translation>
    </message>
    <message>
      <source>Score {score:.0f}.</source>
      <translation>{score:.0f}点。</translation>
    </message>
    <message>
      <source>Sure</source>
      <translation>確実</translation>
    </message>
    <message>
      <source>You said something that is not in the text.</source>
      <translation>文にない言葉が入っていました。</translation>
    </message>
    <message>
      <source>extra</source>
      <translation>余分</translation>
    </message>
    <message>
      <source>fell after {mora}</source>
      <translation>{mora}のあとで下降</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>抜け</translation>
    </message>
    <message>
      <source>no fall</source>
      <translation>下がり目なし</translation>
    </message>
    <message>
      <source>pitch unclear</source>
      <translation>高さが不明瞭</translation>
    </message>
    <message>
      <source>{seconds:.1f} s</source>
      <translation>{seconds:.1f}秒</translation>
    </message>
  </context>
</TS>
