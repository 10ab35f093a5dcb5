//go:build !starter

package service

import (
	"reflect"

	"botarena/bots/roster"
	"botarena/engine/gauntlet"
	"botarena/internal/backup"
	"botarena/internal/bosses"
	"botarena/internal/game"
)

func (s *Service) bossMethods() Methods {
	return Methods{"bosses.judge": method(func(played playedGauntlet) ([]BossResult, error) {
		on, err := s.groundOf(played.Terms)
		if err != nil {
			return nil, err
		}
		return on.BossResults(played.Opponents, played.Report), nil
	})}
}

type playedGauntlet struct {
	Gauntlet
	Report gauntlet.Report `json:"report"`
}

// BossResult is how a bot did against a boss, as shares of the points.
type BossResult struct {
	backup.Win
	Verdict bosses.Verdict `json:"verdict"`
}

// BossResults judges a gauntlet against each of its opponents that is a boss with its own stats.
// Only the usual settings count, so that every win means the same.
func (on ground) BossResults(opponents []roster.Pick, report gauntlet.Report) []BossResult {
	results, best := []BossResult{}, on.referee.Series().Best
	if usual, _ := game.RefereeOf(on.game, nil); !reflect.DeepEqual(usual, on.referee) {
		return results
	}
	for i, pick := range opponents[:min(len(opponents), len(report.Opponents))] {
		if boss, found := roster.BossCalled(game.BossesOf(on.game), pick); found && pick.Stats == "" {
			line, most := report.Opponents[i], float64(best)
			share := backup.Win{Boss: boss.Name, Mean: line.Mean / most, Low: line.Low / most, High: line.High / most}
			results = append(results, BossResult{share, bosses.Judge(line.Estimate, best)})
		}
	}
	return results
}
