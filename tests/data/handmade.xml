<?xml version="1.0" encoding="UTF-8"?>
<!-- A game written by hand, with every kind of reference and some odd spacing. -->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../assets/xmlgameengine.xsd">
  <window name="Café &amp; court">
    <width>640</width>
    <height>480</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">30</variable>   <!-- all round -->
    <variable name='ball.radius'>8.0</variable>
  </variables>

  <objects>
    <!-- the player -->
    <object name="paddle" class="bat">
      <sprite>
        <rectangle>
          <width>margin*4</width>
          <height>20</height>
        </rectangle>
      </sprite>
      <position>
        <x>window.right - margin - paddle.width</x>
        <y>420 <!-- low --></y>
      </position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick/></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">6</move></action>
        <action name="gun"><fire object="dart"/></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="ball">
      <sprite><circle><radius>ball.radius</radius></circle></sprite>
      <position>
        <x><random min="200" max="220"/></x>
        <y>300</y>
      </position>
      <velocity>
        <x>3</x>
        <y>-4</y>
      </velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision object="paddle">
          <bounce/>
          <dec variable="paddle.score"/>
        </collision>
        <collision object="wall">
          <bounce/>
        </collision>
        <collision object="wall.1.1" unless="bat">
          <inc variable="paddle.score"/>
        </collision>
      </collisions>
    </object>

    <object name="wall">
      <sprite>
        <grid>
          <columns>4</columns>
          <rows>2</rows>
          <padding><x>10</x><y>10</y></padding>
          <rectangle><width>80</width><height>40</height><color>color.red</color></rectangle>
        </grid>
      </sprite>
      <position><x>margin</x><y>margin * 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="ball"><die/></collision>
      </collisions>
    </object>

    <group name="posts">
      <sprite><rectangle><width>40</width><height>40</height><color>color.blue</color></rectangle></sprite>
      <position><y>margin + 200</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>400</x></position></member>
      <member><position><x>480</x></position></member>
      <member><position><x>560</x></position></member>
    </group>

    <object name="dart" class="projectile">
      <sprite><rectangle><width>4</width><height>12</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-9</y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision edge="top"><die/></collision>
        <collision object="posts.3"><die/></collision>
      </collisions>
    </object>

    <object name="points">
      <sprite><text><number>paddle.score</number><size>32</size></text></sprite>
      <position><x>600 - points.width</x><y>Paddle.Height</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>

  <states>
    <state name="playing">
      <shows>
        <show object="paddle"/>
        <show object="ball"/>
        <show object="wall"/>
        <show object="posts"/>
        <show object="dart"/>
        <show object="points"/>
      </shows>
      <inputs>
        <input button="left"><trigger object="paddle" action="left"/></input>
        <input button="space"><trigger object="paddle" action="gun"/></input>
        <input button="r"><reset object="paddle"/></input>
      </inputs>
      <conditions>
        <condition object="paddle" variable="score"><atleast>5</atleast><push state="won"/></condition>
      </conditions>
    </state>
    <state name="won">
      <shows><show object="points"/></shows>
      <inputs><input button="space"><reset/></input></inputs>
    </state>
  </states>
</game>
