package digiwar

import (
	"fmt"
	"strings"
)

// Buys says in plain words what each stat buys, in the order of StatNames.
func (p Points) Buys(rules Rules) [7]string {
	s := p.Stats(rules)
	buys := [7]string{
		fmt.Sprintf("falls after %s damage", s.HP),
		fmt.Sprintf("%s to spend on spells or healing", s.MP),
		fmt.Sprintf("a blow does %s before its roll", s.PhysicalAttack),
		fmt.Sprintf("a spell does %s, for %[1]s MP", s.MagicAttack),
		"a block stops " + s.blockable(rules),
		"with its roll a blow does " + s.blowRange(),
		fmt.Sprintf("tries to block %.0f%% of blows", 100*s.BlockChance(rules)),
	}
	if s.HP.IsZero() {
		buys[0] = "starts knocked out"
	}
	if rules == Literal {
		buys[1] = fmt.Sprintf("nothing: MP starts at its HP, %s", s.MP)
	}
	if s.PhysicalAttack.IsZero() {
		buys[2], buys[5] = "its blows do no harm", "no blow to aim"
	}
	if s.MagicAttack.IsZero() {
		buys[3] = "its spells do no harm"
	}
	if !s.canStop(rules) {
		buys[4] = "a block stops nothing"
	}
	return buys
}

// InBrief says in one phrase what a digimon starts with and can do: "80 HP, 160 MP, spells of 16".
func (p Points) InBrief(rules Rules) string {
	s := p.Stats(rules)
	parts := []string{s.HP.String() + " HP", s.MP.String() + " MP"}
	if s.PhysicalAttack.IsPositive() {
		parts = append(parts, "blows of "+s.blowRange())
	}
	if s.MagicAttack.IsPositive() {
		parts = append(parts, "spells of "+s.MagicAttack.String())
	}
	if chance := s.BlockChance(rules); chance > 0 && s.canStop(rules) {
		parts = append(parts, fmt.Sprintf("blocks %.0f%% of %s", 100*chance, s.blockable(rules)))
	}
	return strings.Join(parts, ", ")
}

func (s *Stats) blowRange() string {
	least, most := s.Damage(0), s.Damage(s.AttackAccuracy)
	if least.Equal(most) {
		return least.String()
	}
	return fmt.Sprintf("%s to %s", least, most)
}

func (s *Stats) canStop(rules Rules) bool { return rules == Literal || s.PhysicalDefence.IsPositive() }

func (s *Stats) blockable(rules Rules) string {
	if rules == Literal {
		return "blows over " + s.PhysicalDefence.String()
	}
	return "blows under " + s.PhysicalDefence.String()
}
