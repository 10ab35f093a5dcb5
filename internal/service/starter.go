//go:build starter

package service

type opened struct{}

func (*Service) wholeAreas() []Methods { return nil }
