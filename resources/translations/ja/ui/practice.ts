<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>AdvicePanel</name>
    <message>
      <source>Drill the pair</source>
      <translation>ペアを練習</translation>
    </message>
    <message>
      <source>Drill the word</source>
      <translation>単語を練習</translation>
    </message>
    <message>
      <source>Drill this skill</source>
      <translation>この点を練習</translation>
    </message>
    <message>
      <source>How to fix it</source>
      <translation>直し方</translation>
    </message>
    <message>
      <source>▶ Compare</source>
      <translation>▶ 聞き比べ</translation>
    </message>
  </context>
  <context>
    <name>CorrectionDialog</name>
    <message>
      <source>0: no fall</source>
      <translation>0：平板（下がらない）</translation>
    </message>
    <message>
      <source>As in the dictionary</source>
      <translation>辞書のとおり</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Correct the reading</source>
      <translation>読みを修正</translation>
    </message>
    <message>
      <source>In hiragana, katakana or romaji.</source>
      <translation>ひらがな、カタカナ、またはローマ字で。</translation>
    </message>
    <message>
      <source>Pitch accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>Read it so in every text</source>
      <translation>どの文でもこう読む</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>読み</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Spell it as it sounds, with the strong syllable in capitals: ri-KORD. Or type a word that sounds the same, or “rhymes with bed”.</source>
      <translation>聞こえるとおりにつづり、強い音節を大文字にします（例: ri-KORD）。同じ音の単語や「rhymes with bed」でもかまいません。</translation>
    </message>
    <message>
      <source>Undo corrections</source>
      <translation>修正を取り消す</translation>
    </message>
    <message>
      <source>▶ Listen</source>
      <translation>▶ 聞く</translation>
    </message>
  </context>
  <context>
    <name>LessonBar</name>
    <message>
      <source>Finish ›</source>
      <translation>終える ›</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>やめる</translation>
    </message>
    <message>
      <source>Leave the drill</source>
      <translation>ドリルをやめる</translation>
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation>レッスンをやめる</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>次へ ›</translation>
    </message>
    <message>
      <source>Progress through the lesson</source>
      <translation>レッスンの進み具合</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} / {count}</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ 前へ</translation>
    </message>
  </context>
  <context>
    <name>LessonSummary</name>
    <message>
      <source>Back to where I was</source>
      <translation>元の練習に戻る</translation>
    </message>
    <message>
      <source>Choose the next lesson</source>
      <translation>次のレッスンを選ぶ</translation>
    </message>
    <message>
      <source>End of the drill</source>
      <translation>ドリル終了</translation>
    </message>
    <message>
      <source>End of the lesson</source>
      <translation>レッスン終了</translation>
    </message>
    <message>
      <source>Items and scores</source>
      <translation>項目と点数</translation>
    </message>
    <message>
      <source>Nothing has been scored yet. Choose an item to say it.</source>
      <translation>採点された項目はまだありません。練習する項目を選んでください。</translation>
    </message>
    <message>
      <source>See my progress</source>
      <translation>上達の記録を見る</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>最初からやり直す</translation>
    </message>
    <message>
      <source>You said {said} of {count}, with an average score of {mean:.0f}. Choose one to say it again.</source>
      <translation>{count}項目のうち{said}項目を練習し、平均は{mean:.0f}点でした。項目を選ぶと、もう一度練習できます。</translation>
    </message>
  </context>
  <context>
    <name>ListenBar</name>
    <message>
      <source>Compare “{part}”</source>
      <translation>「{part}」を聞き比べ</translation>
    </message>
    <message>
      <source>Model, then me</source>
      <translation>お手本→自分</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>ゆっくり</translation>
    </message>
    <message>
      <source>▶ Me</source>
      <translation>▶ 自分</translation>
    </message>
    <message>
      <source>▶ Me, corrected</source>
      <translation>▶ 補正した自分の声</translation>
    </message>
    <message>
      <source>▶ Model</source>
      <translation>▶ お手本</translation>
    </message>
    <message>
      <source>▶ Speaker</source>
      <translation>▶ 話し手</translation>
    </message>
    <message>
      <source>▶ Teacher</source>
      <translation>▶ 先生</translation>
    </message>
  </context>
  <context>
    <name>LiveWaveform</name>
    <message>
      <source>Live waveform</source>
      <translation>録音中の波形</translation>
    </message>
  </context>
  <context>
    <name>PracticePage</name>
    <message>
      <source>Back to the text</source>
      <translation>文の表示に戻る</translation>
    </message>
    <message>
      <source>Drop one recording at a time.</source>
      <translation>録音は1つずつドロップしてください。</translation>
    </message>
    <message>
      <source>First type the words to say.</source>
      <translation>まず、発音する言葉を入力してください。</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>練習</translation>
    </message>
    <message>
      <source>Preparing the sound…</source>
      <translation>音声を準備しています…</translation>
    </message>
    <message>
      <source>Press Space to try again.</source>
      <translation>スペースキーでもう一度録音できます。</translation>
    </message>
    <message>
      <source>Score it now</source>
      <translation>今すぐ採点</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>採点しています…</translation>
    </message>
    <message>
      <source>Space: try again · →: next</source>
      <translation>スペース：もう一度 · →：次へ</translation>
    </message>
    <message>
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
  </context>
  <context>
    <name>PromptField</name>
    <message>
      <source>Text to say</source>
      <translation>発音する文</translation>
    </message>
    <message>
      <source>Type English, Japanese or romaji, or / for a single sound</source>
      <translation>英語、日本語、ローマ字を入力（/ で音を一つ選べます）</translation>
    </message>
  </context>
  <context>
    <name>Stage</name>
    <message>
      <source>Click a word to correct its reading.</source>
      <translation>単語をクリックすると、読みを修正できます。</translation>
    </message>
    <message>
      <source>It can be read in other ways here, which pass too. Click to choose.</source>
      <translation>ここではほかの読み方もでき、どれも正解になります。クリックすると選べます。</translation>
    </message>
    <message>
      <source>Looking up the reading…</source>
      <translation>読みを調べています…</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>Opening the microphone…</source>
      <translation>マイクを準備しています…</translation>
    </message>
    <message>
      <source>Press L to listen, then Space to say it</source>
      <translation>L キーでお手本を聞き、スペースキーで録音します</translation>
    </message>
    <message>
      <source>Recording, {seconds:.0f} s. Press Space to stop</source>
      <translation>録音中 {seconds:.0f}秒（スペースキーで停止）</translation>
    </message>
    <message>
      <source>Romaji</source>
      <translation>ローマ字</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>採点しています…</translation>
    </message>
    <message>
      <source>The pitch falls after ┐. Click a word to correct its reading or accent.</source>
      <translation>┐ のあとで声が下がります。単語をクリックすると、読みやアクセントを修正できます。</translation>
    </message>
    <message>
      <source>This accent is not certain.</source>
      <translation>このアクセントは確かではありません。</translation>
    </message>
    <message>
      <source>This reading is guessed from the spelling. Click to correct it.</source>
      <translation>この読みはつづりから推測したものです。クリックすると修正できます。</translation>
    </message>
    <message>
      <source>Type something to say above, or pick one of the examples.</source>
      <translation>上の欄に発音したい言葉を入力するか、例文を選んでください。</translation>
    </message>
    <message>
      <source>Words to say</source>
      <translation>発音する言葉</translation>
    </message>
    <message>
      <source>guessed</source>
      <translation>推測</translation>
    </message>
    <message>
      <source>in doubt</source>
      <translation>別の読みも</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Audio and video ({patterns});;All files (*)</source>
      <translation>音声と動画 ({patterns});;すべてのファイル (*)</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>例文</translation>
    </message>
    <message>
      <source>Open a recording</source>
      <translation>録音を開く</translation>
    </message>
    <message>
      <source>Open audio…</source>
      <translation>音声を開く…</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>録音</translation>
    </message>
    <message>
      <source>Space starts and stops. Esc discards the take.</source>
      <translation>スペースキーで開始・停止します。Esc で録音を破棄します。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>もう一度</translation>
    </message>
  </context>
  <context>
    <name>UnsavedOffer</name>
    <message>
      <source>A discarded talk cannot be brought back.</source>
      <translation>破棄した発表は元に戻せません。</translation>
    </message>
    <message>
      <source>A recording of “{text}” ({length}) from {time} was not saved.</source>
      <translation>{time} の「{text}」の録音（{length}）が保存されていません。</translation>
    </message>
    <message>
      <source>A talk of {length} from {time} was not saved.</source>
      <translation>{time} の発表（{length}）が保存されていません。</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation>破棄する</translation>
    </message>
    <message>
      <source>Free some disk space and keep it now. Closing the tutor would lose it.</source>
      <translation>ディスクの空き容量を増やして、今すぐ保存してください。アプリを閉じると失われます。</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>保存する</translation>
    </message>
    <message>
      <source>Listen</source>
      <translation>聞く</translation>
    </message>
    <message>
      <source>Yes, discard the talk</source>
      <translation>発表を破棄する</translation>
    </message>
  </context>
</TS>
