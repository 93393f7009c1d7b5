<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Desk</name>
    <message>
      <source>Details</source>
      <translation>詳細</translation>
    </message>
    <message>
      <source>Undo this import</source>
      <translation>この読み込みを取り消す</translation>
    </message>
  </context>
  <context>
    <name>MouthComparison</name>
    <message>
      <source>Aim</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>Heard</source>
      <translation>あなた</translation>
    </message>
    <message>
      <source>Side view of the mouth</source>
      <translation>口の断面図</translation>
    </message>
    <message>
      <source>air flows freely</source>
      <translation>息をさえぎらずに出す</translation>
    </message>
    <message>
      <source>air flows past the sides of the tongue</source>
      <translation>息を舌の両側から出す</translation>
    </message>
    <message>
      <source>air is stopped, then released</source>
      <translation>息を止めてから一気に出す</translation>
    </message>
    <message>
      <source>air is stopped, then rubs through a gap</source>
      <translation>息を止めてから、すき間でこすって出す</translation>
    </message>
    <message>
      <source>air leaves through the nose</source>
      <translation>息を鼻から出す</translation>
    </message>
    <message>
      <source>air rubs through a narrow gap</source>
      <translation>せまいすき間から息をこすって出す</translation>
    </message>
    <message>
      <source>central</source>
      <translation>中央</translation>
    </message>
    <message>
      <source>lips close together</source>
      <translation>唇をせばめる</translation>
    </message>
    <message>
      <source>lips closed</source>
      <translation>唇を閉じる</translation>
    </message>
    <message>
      <source>lips relaxed</source>
      <translation>唇の力を抜く</translation>
    </message>
    <message>
      <source>lips rounded</source>
      <translation>唇を丸める</translation>
    </message>
    <message>
      <source>lips spread</source>
      <translation>唇を横に引く</translation>
    </message>
    <message>
      <source>lower lip on the upper teeth</source>
      <translation>下唇を上の歯に当てる</translation>
    </message>
    <message>
      <source>the tongue taps once</source>
      <translation>舌で一度はじく</translation>
    </message>
    <message>
      <source>to the back</source>
      <translation>後ろ寄り</translation>
    </message>
    <message>
      <source>to the front</source>
      <translation>前寄り</translation>
    </message>
    <message>
      <source>tongue at mid height</source>
      <translation>舌は中くらいの高さ</translation>
    </message>
    <message>
      <source>tongue high</source>
      <translation>舌は高く</translation>
    </message>
    <message>
      <source>tongue low</source>
      <translation>舌は低く</translation>
    </message>
    <message>
      <source>tongue tip between the teeth</source>
      <translation>舌先を上下の歯の間に出す</translation>
    </message>
    <message>
      <source>tongue tip close to the ridge behind the teeth</source>
      <translation>舌先を上の歯ぐきに近づける</translation>
    </message>
    <message>
      <source>tongue tip down</source>
      <translation>舌先を下げる</translation>
    </message>
    <message>
      <source>tongue tip just behind the ridge</source>
      <translation>舌先を歯ぐきの少し後ろに置く</translation>
    </message>
    <message>
      <source>tongue tip low and the part behind it at the ridge</source>
      <translation>舌先は下げ、そのすぐ後ろを歯ぐきに寄せる</translation>
    </message>
    <message>
      <source>tongue tip on the ridge behind the teeth</source>
      <translation>舌先を上の歯ぐきにつける</translation>
    </message>
    <message>
      <source>tongue tip raised, touching nothing</source>
      <translation>舌先を上げ、どこにもつけない</translation>
    </message>
    <message>
      <source>voice off</source>
      <translation>無声</translation>
    </message>
    <message>
      <source>voice on</source>
      <translation>有声</translation>
    </message>
  </context>
  <context>
    <name>Parts</name>
    <message>
      <source>Key: {key}</source>
      <translation>キー：{key}</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
  </context>
  <context>
    <name>Task</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>{done} of {total}</source>
      <translation>{done} / {total}</translation>
    </message>
  </context>
</TS>
