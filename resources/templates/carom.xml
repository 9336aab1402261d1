<game>
  <window name="Untitled">
    <width>800</width>
    <height>600</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <physics>exact</physics>
  <variables />
  <objects />
  <states>
    <state name="playing">
      <shows />
      <inputs>
        <input button="r">
          <reset />
        </input>
      </inputs>
    </state>
  </states>
</game>
