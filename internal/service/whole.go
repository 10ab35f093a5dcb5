//go:build !starter

package service

// opened is the state of the areas that keep some between calls.
type opened struct {
	debugger openDebugger

	event openEvent

	competition openCompetition

	contest openContest

	tournament openTournament
}

func (s *Service) wholeAreas() []Methods {
	return []Methods{
		backupMethods(),
		s.bossMethods(),
		s.contestMethods(),
		s.contestResultMethods(),
		s.drawingMethods(),
		s.eventMethods(),
		s.gauntletMethods(),
		handInMethods(),
		s.inspectMethods(),
		s.labMethods(),
		s.leagueMethods(),
		s.missionMethods(),
		s.seriesMethods(),
		s.showMethods(),
		s.sourceMethods(),
		s.summaryMethods(),
		s.tournamentMethods(),
	}
}
