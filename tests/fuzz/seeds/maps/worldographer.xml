<map hexOrientation="COLUMNS" mapProjection="FLAT"><terrainmap>Classic/Flat Farmland	0	Water Sea	1	Blank	2</terrainmap>
<tiles viewLevel="WORLD" tilesWide="2" tilesHigh="2"><tilerow>0	0
1	0
</tilerow><tilerow>0	0
2	0
</tilerow></tiles>
<features><feature type="Settlement City"><location viewLevel="WORLD" x="150.0" y="150.0"/></feature></features></map>
