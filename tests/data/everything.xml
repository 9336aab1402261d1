<!-- Every element and attribute of the language but the commands, each once where that is possible. -->
<game>
  <window name="Everything"><width>640</width><height>480</height><background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate></window>
  <physics>exact</physics>
  <variables><variable name="spare">1</variable></variables>
  <objects>
    <object name="hero" class="player">
      <sprite><circle><radius>20</radius><color>color.red</color></circle></sprite>
      <visible>false</visible>
      <position><x>100</x><y>100</y></position>
      <velocity><x><random min="1" max="2" /></x><y>0</y></velocity>
      <acceleration><x>0</x><y>1</y></acceleration>
      <collisions>
        <enabled>true</enabled><lockstep>true</lockstep><type>box</type>
        <collision class="scenery" object="tiles" unless="player" side="top"><watch>true</watch><slower>9</slower><faster>1</faster></collision>
        <collision edge="top" />
      </collisions>
      <actions><action name="jump" /></actions>
      <variables><variable name="lives">3</variable></variables>
    </object>
    <object name="tiles" class="scenery">
      <sprite><grid><columns>2</columns><rows>2</rows><padding><x>1</x><y>1</y></padding><rectangle><width>30</width><height>30</height></rectangle></grid></sprite>
      <position><x>200</x><y>200</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>true</enabled></collisions>
      <actions><action name="wave" /><action name="sink" /></actions>
      <variables><variable name="wear">3</variable><variable name="age">3</variable></variables>
    </object>
    <object name="words"><sprite><text><content>Hi</content><size>20</size></text></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions></object>
    <object name="digits"><sprite><text><number>1</number><size>20</size></text></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions></object>
    <object name="picture"><sprite><image><path>picture.png</path><flip>vertical</flip></image></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions></object>
    <object name="shot" class="projectile">
      <sprite><line><from><x>0</x><y>0</y></from><to><x>9</x><y>9</y></to><thickness>2</thickness></line></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions></object>
    <group name="crowd" class="scenery">
      <sprite><circle><radius>9</radius></circle></sprite><position><x>5</x></position><velocity><x>0</x></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member name="leader"><position><y>300</y></position><velocity><y>1</y></velocity></member>
      <member><position><y>340</y></position><velocity><y>1</y></velocity></member>
    </group>
  </objects>
  <states>
    <state name="first">
      <shows><show object="hero" /></shows>
      <inputs><input button="a" /></inputs>
      <conditions><condition class="scenery" object="tiles" variable="wear"><atleast>5</atleast></condition></conditions>
    </state>
    <state name="second">
      <shows />
      <inputs><input button="a" /></inputs>
      <conditions><condition variable="lives"><atmost>0</atmost></condition></conditions>
    </state>
    <state name="third"><shows /><inputs /><conditions><condition><remaining>0</remaining></condition></conditions></state>
  </states>
</game>
