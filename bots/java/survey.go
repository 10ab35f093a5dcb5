package java

import (
	"math"

	"botarena/bots/java/internal/look"
	"botarena/bots/java/internal/vm"
)

// Survey is what a bot's fields held after each of its moves in a match.
type Survey struct {
	// Turns are those on which it moved. A rocket bot's start with 0, its making.
	Turns   []int         `json:"turns"`
	Numbers []NumberField `json:"numbers"`
	Boards  []BoardField  `json:"boards"`
}

// NumberField is a field that held a number. Its values go with the survey's turns, and are null where it had none.
type NumberField struct {
	Name   string     `json:"name"`
	Values []*float64 `json:"values"`
}

// BoardField is a field that held a two-dimensional array of the rocket board's size, likewise.
type BoardField struct {
	Name   string        `json:"name"`
	Values []*look.Board `json:"values"`
}

// A survey follows fields into the student's own objects, within these bounds.
const (
	surveyDepth   = 3
	surveyValues  = 1000 // after one move
	surveyNumbers = 200
	surveyBoards  = 16
)

// Survey plays a match again to see the program's fields, without running any more of its code.
func (p *Program) Survey(replay Replay) (Survey, error) {
	s := &surveyor{Survey: Survey{Turns: []int{}, Numbers: []NumberField{}, Boards: []BoardField{}}, numbers: map[string]int{}, boards: map[string]int{}}
	watch := p.Watch(math.MaxInt)
	watch.onMove = s.note
	err := replay(watch)
	return s.Survey, err
}

type surveyor struct {
	Survey
	numbers, boards map[string]int // places by name
	first           *player

	reader *look.Reader
	seen   map[*vm.Object]bool
	left   int
}

func (s *surveyor) note(p *player) {
	if p.self == nil {
		return
	}
	if s.first == nil {
		s.first = p
	}
	s.Turns = append(s.Turns, p.seat.Turn)
	for i := range s.Numbers {
		s.Numbers[i].Values = append(s.Numbers[i].Values, nil)
	}
	for i := range s.Boards {
		s.Boards[i].Values = append(s.Boards[i].Values, nil)
	}
	s.reader, s.seen, s.left = look.NewReader(p.machine, p.program.linker), map[*vm.Object]bool{p.self: true}, surveyValues
	for _, field := range p.fields(s.reader) {
		if p != s.first && !field.Static {
			field.Name = "partner's " + field.Name
		}
		s.read(field.Name, field, 1)
	}
}

func (s *surveyor) read(name string, v look.Value, depth int) {
	if s.left--; s.left < 0 {
		return
	}
	now := len(s.Turns) - 1
	if n, isNumber := s.reader.Number(v); isNumber {
		if _, known := s.numbers[name]; !known && len(s.Numbers) < surveyNumbers {
			s.numbers[name], s.Numbers = len(s.Numbers), append(s.Numbers, NumberField{name, make([]*float64, now+1)})
		}
		if i, known := s.numbers[name]; known {
			s.Numbers[i].Values[now] = &n
		}
	} else if board := s.reader.Board(v); board != nil {
		if _, known := s.boards[name]; !known && len(s.Boards) < surveyBoards {
			s.boards[name], s.Boards = len(s.Boards), append(s.Boards, BoardField{name, make([]*look.Board, now+1)})
		}
		if i, known := s.boards[name]; known {
			s.Boards[i].Values[now] = board
		}
	} else if depth < surveyDepth && s.reader.ShapeOf(v) == look.Fields && !v.R.Class.IsLibrary() && !s.seen[v.R] {
		s.seen[v.R] = true
		for _, part := range s.reader.OwnFields(v.R) {
			s.read(name+"."+part.Name, part, depth+1)
		}
	}
}
