package main

import (
	"context"

	"botarena/bots/rocketbots"
	"botarena/engine/league"
	"botarena/engine/rocket"
)

func benchRocket() error {
	peer, err := peerRate()
	if err != nil {
		return err
	}
	if peer > 0 {
		figure("2015 controller, warm", "%8.0f duels/s", peer)
	}
	one, err := leagueRate(rocket.Classic, 1)
	if err != nil {
		return err
	}
	figure("classic, one core", "%8.0f duels/s%s", one, againstPeer(one, peer))
	two, err := leagueRate(rocket.Classic, 2)
	if err != nil {
		return err
	}
	figure("classic, two workers", "%8.0f duels/s, %.2f times one", two, two/one)
	standard, err := leagueRate(rocket.Standard, 1)
	if err != nil {
		return err
	}
	figure("standard, one core", "%8.0f duels/s", standard)
	return nil
}

// leagueRate plays the twelve published bots, with every duel really played.
func leagueRate(rules rocket.Rules, workers int) (float64, error) {
	return perSecond(workers, func() (int, error) {
		played, err := league.New(league.Settings{Rules: rules, Seed: 1, Duels: new(1000), EveryDuel: true}, rocketbots.Published())
		if err != nil {
			return 0, err
		}
		err = played.Run(context.Background(), workers, func() {})
		return played.Report().DuelsPlayed, err
	})
}
