<!-- Hop across the road, ride the logs and eat all three flies. Water is deadly unless a log is under you. Runs in
     XMLGameEngine too. -->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../assets/xmlgameengine.xsd">
  <window name="River Crossing">
    <width>650</width>
    <height>550</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="cell">50</variable>
    <variable name="inset">8</variable>
    <variable name="body">cell - 2 * inset</variable>
  </variables>
  <objects>
    <object name="farbank">
      <sprite><rectangle><width>window.right</width><height>1 * cell</height><color>color.forestgreen</color></rectangle></sprite>
      <position><x>0</x><y>1 * cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="water" class="water">
      <sprite><rectangle><width>window.right</width><height>3 * cell</height><color>color.darkblue</color></rectangle></sprite>
      <position><x>0</x><y>2 * cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="verge">
      <sprite><rectangle><width>window.right</width><height>1 * cell</height><color>color.forestgreen</color></rectangle></sprite>
      <position><x>0</x><y>5 * cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="road">
      <sprite><rectangle><width>window.right</width><height>3 * cell</height><color>color.darkgrey</color></rectangle></sprite>
      <position><x>0</x><y>6 * cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="nearbank">
      <sprite><rectangle><width>window.right</width><height>2 * cell</height><color>color.forestgreen</color></rectangle></sprite>
      <position><x>0</x><y>9 * cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="markings">
      <sprite>
        <grid>
          <columns>13</columns><rows>2</rows><padding><x>26</x><y>47</y></padding>
          <rectangle><width>24</width><height>3</height><color>color.lightgrey</color></rectangle>
        </grid>
      </sprite>
      <position><x>13</x><y>7 * cell - 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <group name="toplogs" class="log">
      <sprite><rectangle><width>190</width><height>body</height><color>color.brown</color></rectangle></sprite>
      <position><y>2 * cell + inset</y></position>
      <velocity><x>1</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>0</x></position></member>
      <member><position><x>280</x></position></member>
      <member><position><x>560</x></position></member>
    </group>
    <group name="middlelogs" class="log">
      <sprite><rectangle><width>150</width><height>body</height><color>color.brown</color></rectangle></sprite>
      <position><y>3 * cell + inset</y></position>
      <velocity><x>-1.25</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>40</x></position></member>
      <member><position><x>310</x></position></member>
      <member><position><x>570</x></position></member>
    </group>
    <group name="lowlogs" class="log">
      <sprite><rectangle><width>170</width><height>body</height><color>color.brown</color></rectangle></sprite>
      <position><y>4 * cell + inset</y></position>
      <velocity><x>0.75</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>20</x></position></member>
      <member><position><x>290</x></position></member>
      <member><position><x>560</x></position></member>
    </group>
    <group name="lorries" class="car">
      <sprite><rectangle><width>100</width><height>body</height><color>color.lightgrey</color></rectangle></sprite>
      <position><y>6 * cell + inset</y></position>
      <velocity><x>-1.25</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>80</x></position></member>
      <member><position><x>450</x></position></member>
    </group>
    <group name="racers" class="car">
      <sprite><rectangle><width>50</width><height>body</height><color>color.red</color></rectangle></sprite>
      <position><y>7 * cell + inset</y></position>
      <velocity><x>2.5</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>60</x></position></member>
      <member><position><x>420</x></position></member>
    </group>
    <group name="taxis" class="car">
      <sprite><rectangle><width>50</width><height>body</height><color>color.yellow</color></rectangle></sprite>
      <position><y>8 * cell + inset</y></position>
      <velocity><x>-1.5</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>100</x></position></member>
      <member><position><x>340</x></position></member>
      <member><position><x>560</x></position></member>
    </group>
    <group name="flies" class="fly">
      <sprite><circle><radius>14</radius><color>color.orange</color></circle></sprite>
      <position><y>cell + 11</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="frog"><die /></collision>
      </collisions>
      <member><position><x>2 * cell + 11</x></position></member>
      <member><position><x>6 * cell + 11</x></position></member>
      <member><position><x>10 * cell + 11</x></position></member>
    </group>
    <object name="frog">
      <sprite><circle><radius>body / 2</radius><color>color.green</color></circle></sprite>
      <position><x>6 * cell + inset</x><y>9 * cell + inset</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="car"><dec variable="frog.lives" /><reset /></collision>
        <collision class="water" unless="log"><dec variable="frog.lives" /><reset /></collision>
        <collision class="log"><carry /></collision>
        <collision class="fly"><reset /></collision>
        <collision edge="horizontal"><dec variable="frog.lives" /><reset /></collision>
      </collisions>
      <actions>
        <action name="up"><hop direction="up">cell</hop></action>
        <action name="down"><hop direction="down">cell</hop></action>
        <action name="left"><hop direction="left">cell</hop></action>
        <action name="right"><hop direction="right">cell</hop></action>
      </actions>
      <variables>
        <variable name="lives">3</variable>
      </variables>
    </object>
    <object name="liveslabel">
      <sprite><text><content>lives</content><size>26</size><color>color.lightgrey</color></text></sprite>
      <position><x>14</x><y>14</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lives">
      <sprite><text><number>frog.lives</number><size>26</size><color>color.green</color></text></sprite>
      <position><x>liveslabel.width + 26</x><y>14</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>RIVER CROSSING</content><size>84</size><color>color.green</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>130</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>the arrow keys hop</content><size>22</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>230</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>300</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>WELL FED</content><size>72</size><color>color.green</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>170</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>OUT OF LIVES</content><size>72</size><color>color.red</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>170</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
        <show object="farbank" />
        <show object="nearbank" />
        <show object="frog" />
        <show object="title" />
        <show object="help" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="farbank" />
        <show object="water" />
        <show object="verge" />
        <show object="road" />
        <show object="nearbank" />
        <show object="markings" />
        <show object="toplogs" />
        <show object="middlelogs" />
        <show object="lowlogs" />
        <show object="lorries" />
        <show object="racers" />
        <show object="taxis" />
        <show object="flies" />
        <show object="frog" />
        <show object="liveslabel" />
        <show object="lives" />
      </shows>
      <inputs>
        <input button="up"><trigger object="frog" action="up" /></input>
        <input button="down"><trigger object="frog" action="down" /></input>
        <input button="left"><trigger object="frog" action="left" /></input>
        <input button="right"><trigger object="frog" action="right" /></input>
      </inputs>
      <conditions>
        <condition class="fly"><remaining>0</remaining><push state="won" /></condition>
        <condition object="frog" variable="lives"><atmost>0</atmost><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="farbank" />
        <show object="nearbank" />
        <show object="frog" />
        <show object="won" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="farbank" />
        <show object="nearbank" />
        <show object="frog" />
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
