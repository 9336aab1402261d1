<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../assets/xmlgameengine.xsd">
  <window name="Untitled">
    <width>800</width>
    <height>600</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="margin">20</variable>
  </variables>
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
