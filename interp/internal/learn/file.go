package learn

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"playlark/interp/internal/learn/vector"
)

// A Model is all that a learned bot knows. Its file is a line of JSON, and then the network. docs/learning.md has the format.
type Model struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Game is the game's name, and Rules a digest of its files and parameters.
	Game    string `json:"game"`
	Rules   string `json:"rules"`
	Players int    `json:"players"`
	Games   int64  `json:"games"`
	Answers int64  `json:"answers"`
	// Mixes is whether the game hides things from rivals, so that being predictable may lose.
	Mixes bool `json:"mixes"`
	// Circles is whether the game has answers that change nothing, and so could be given for ever.
	Circles bool `json:"circles"`
	// Luckless is whether rivals play with no dice or draws, so that only their answers can make one game differ from the last.
	Luckless bool    `json:"luckless"`
	ForScore bool    `json:"for_score"`
	Scale    float32 `json:"scale"`
	// Tables has the rows and the width of the state's, the options', the hidden and the output table.
	Tables [4][2]int `json:"tables"`

	Network Network `json:"-"`
}

const (
	format  = "playlark-bot"
	version = 1
)

var errDamaged = errors.New("this bot file is damaged or cut off: train it again")

// Bytes returns the model's file.
func (m Model) Bytes() []byte {
	m.Format, m.Version = format, version
	for i, t := range m.Network.tables() {
		m.Tables[i] = [2]int{t.rows(), t.width}
	}
	file, _ := json.Marshal(m) // its numbers are finite
	file = append(file, '\n')
	for _, t := range m.Network.tables() {
		file, _ = binary.Append(file, binary.LittleEndian, t.keys)
		file, _ = binary.Append(file, binary.LittleEndian, t.weights)
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Read reads what [Model.Bytes] wrote.
func Read(file []byte) (*Model, error) {
	m := new(Model)
	header, body, _ := bytes.Cut(file, []byte("\n"))
	switch err := json.Unmarshal(header, m); {
	case len(file) == 0:
		return nil, errors.New("this file is empty")
	case !bytes.Contains(header[:min(len(header), 100)], []byte(format)):
		return nil, errors.New("this is not a bot file from playlark train")
	case err == nil && m.Version > version:
		return nil, fmt.Errorf("this bot is from a newer Playlark (its format is version %d, and this one reads up to %d): upgrade to use it", m.Version, version)
	case err != nil || len(body) < 4 || crc32.ChecksumIEEE(file[:len(file)-4]) != binary.LittleEndian.Uint32(body[len(body)-4:]) || !m.fits(len(body)-4):
		return nil, errDamaged
	}
	for i, t := range m.Network.tables() {
		rows := m.Tables[i][0]
		t.width, t.weights = m.Tables[i][1], make([]float32, rows*m.Tables[i][1])
		for ; i < 2 && len(t.keys) < rows-1; body = body[4:] {
			t.addKey(binary.LittleEndian.Uint32(body) | 1)
		}
		read, _ := binary.Decode(body, binary.LittleEndian, t.weights) // fits has checked the length
		if body = body[read:]; slices.ContainsFunc(t.weights, func(w float32) bool { return !(math.Abs(float64(w)) < 1e4) }) {
			return nil, errDamaged
		}
	}
	return m, nil
}

// fits reports whether the tables make a network of so many bytes. The inner loops trust that they do.
func (m *Model) fits(size int) bool {
	const widest = 1024
	for i, t := range m.Tables {
		rows, width := t[0], t[1]
		if rows < 1 || rows > size || width < 1 || width > widest || width%vector.Block != 0 && i < 3 {
			return false
		}
		if size -= 4 * rows * width; i < 2 {
			size -= 4 * (rows - 1)
		}
	}
	first, second, head := m.Tables[0][1], m.Tables[2][1], m.Tables[3][1]
	return size == 0 && m.Tables[1][1] == optionWidth && m.Tables[2][0] == 1+first &&
		m.Tables[3][0] == 1+first+second && (head == headWidth || head == widestHead)
}
